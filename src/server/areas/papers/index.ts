export { renderFlyer } from './render-flyer';
export { renderPaper } from './render-paper';
