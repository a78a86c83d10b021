import PDFDocument from 'pdfkit';

/** A PDF whose text can say what it spells, for scripts whose glyphs do not stand in the order of their characters. */
export class SpelledDocument extends PDFDocument {
  #spelling: string | null = null;

  /** Whoever copies or searches the text that `draw` draws gets `spelling`. */
  spelled(spelling: string, draw: () => void): void {
    this.#spelling = spelling;
    draw();
    this.#spelling = null;
  }

  /** The mark goes inside PDFKit's text object. Around it, readers lose the text's place on the page. */
  override addContent(data: string): this {
    const spelling = this.#spelling;
    if (spelling && data === 'ET') this.endMarkedContent();
    super.addContent(data);
    if (spelling && data === 'BT') this.markContent('Span', { actual: spelling });
    return this;
  }
}
