import { sum } from '~/core/money/money';
import type { SpelledDocument } from './document';
import { type Face, fontFinder } from './fonts';
import { type Run, readsLeftward, runsOf } from './runs';

export interface Style {
  face: Face;
  size: number;
  color: string;
}

export interface Line {
  runs: (Run & { width: number })[];
  width: number;
  style: Style;
}

/** A letter with its accents, and with the joiners that Persian and Hindi spell with. */
const LETTER = /.(?:\p{M}|\u200c|\u200d)*/gsu;
/** Direction marks, soft hyphens and the like, which have no shape. */
const INVISIBLE = /(?!(?<=[\p{sc=Arabic}\p{sc=Devanagari}])[\u200c\u200d])\p{Default_Ignorable_Code_Point}/gu;
/** Scripts whose fonts split and reorder characters. */
const RESHAPED = /[\p{sc=Devanagari}\p{sc=Thai}]/u;
const WORD = /[^ ]+ ?| /g;

/** Breaks any text into lines and draws them, in whichever fonts its characters need. */
export class Typesetter {
  /** What stands for the first character that no font has, if there was one. */
  coded: string | null = null;
  readonly #doc: SpelledDocument;
  readonly #find = fontFinder();

  constructor(doc: SpelledDocument) {
    this.#doc = doc;
  }

  /** At least one line, and none wider than `width`. */
  lines(text: string, wanted: Style, width = Infinity): Line[] {
    const paragraphs = text
      .toWellFormed()
      .replace(INVISIBLE, '')
      .normalize()
      .split(/\r\n|[\n\r\u2028\u2029]/)
      .map((paragraph) => paragraph.replace(/(?:(?![\u00a0\u202f])[\s\p{Cc}])+/gu, ' ').trim());
    const style = this.#styleFor(paragraphs.join(' '), wanted);
    return paragraphs.flatMap((paragraph) => {
      const leftward = readsLeftward(paragraph);
      return this.#wrap(paragraph, style, width).map((letters) => this.#line(letters, style, leftward));
    });
  }

  widthOf(text: string, style: Style): number {
    return this.lines(text, style).reduce((widest, { width }) => Math.max(widest, width), 0);
  }

  draw({ runs, style }: Line, left: number, baseline: number): void {
    let x = left;
    if (runs.length > 0) this.#doc.fillColor(style.color);
    for (const run of runs) {
      const draw = () =>
        this.#use(run, style).text(run.text, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
      if (RESHAPED.test(run.text)) this.#doc.spelled(run.text, draw);
      else draw();
      x += run.width;
    }
  }

  /** The display face is Latin only, and a heading in two faces would look broken. */
  #styleFor(text: string, style: Style): Style {
    if (style.face !== 'display' || text.match(LETTER)?.every((letter) => this.#find(letter, 'display'))) return style;
    return { ...style, face: 'bold', size: style.size * 0.8 };
  }

  #letters(word: string, face: Face): Run[] {
    return (word.match(LETTER) ?? []).flatMap((text) => {
      const font = this.#find(text, face);
      if (font) return { text, font };
      const parts = [...text];
      if (parts.length > 1) return parts.flatMap((part) => this.#letters(part, face));
      const code = `[U+${text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}]`;
      this.coded ??= code;
      return this.#letters(code, face);
    });
  }

  #wrap(paragraph: string, style: Style, width: number): Run[][] {
    const measure = (letters: Run[]) => this.#line(letters, style, false).width;
    let line: Run[] = [];
    let used = 0;
    const lines = [line];
    const add = (letters: Run[], needed: number, taken: number) => {
      if (line.length > 0 && used + needed > width) {
        line = [];
        used = 0;
        lines.push(line);
      }
      for (const letter of letters) line.push(letter);
      used += taken;
    };
    // Not by `measure`, which leaves out a space at the end.
    const space = sum(this.#letters(' ', style.face).map((letter) => this.#width(letter, style)));
    for (const word of paragraph.match(WORD) ?? []) {
      const letters = this.#letters(word, style.face);
      const needed = measure(letters);
      if (needed <= width) add(letters, needed, needed + space);
      else
        for (const letter of letters) {
          const own = this.#width(letter, style);
          add([letter], letter.text === ' ' ? -Infinity : own, own);
        }
    }
    return lines;
  }

  #line(letters: Run[], style: Style, leftward: boolean): Line {
    const shown = letters.at(-1)?.text === ' ' ? letters.slice(0, -1) : letters;
    const runs = runsOf(shown, leftward).map((run) => ({ ...run, width: this.#width(run, style) }));
    return { runs, width: sum(runs.map(({ width }) => width)), style };
  }

  #width(run: Run, style: Style): number {
    return this.#use(run, style).widthOfString(run.text);
  }

  #use({ font }: Run, { size }: Style): PDFKit.PDFDocument {
    // PDFKit takes a parsed font too, which its types do not say yet.
    return this.#doc.font(font as unknown as Uint8Array).fontSize(size);
  }
}
