export { addPageFont, dropUnusedPageFonts, pageFonts, readPageFont } from './store';
