export { renderPaper } from './render-paper';
