import Papa from 'papaparse';
import { readHeading } from './headings';

const SEPARATORS = ['\t', ';', ',', '|'];
const TIME = String.raw`\d{1,2}[:.h]\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\.?)?`;
const DATE = String.raw`\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?\.?`;
const MOMENT = `(?:${DATE},? (?:(?:a|à|às|um|om) )?${TIME}|${TIME}(?:,? ${DATE})?)`;
/** What a chat app puts before a copied message: `[12/03/2026, 18:04] Dana: ` or `12/03/26, 18:04 - Dana: `. */
const CHAT_STAMP = new RegExp(String.raw`^(?:\[${MOMENT}\]|${MOMENT} [-–]) ([^:]{1,40}): (.*)`, 'i');
const BULLET = /^ {0,8}(?:[-–*>]+ |[•·▪◦●] ?)/;
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
/** Anything but separators and the dashes of a ruled line. */
const CONTENT = /[^\s,;|:=_"+-]/;

export interface Line {
  text: string;
  /** Who sent it, if it is a copied message. */
  sender?: string | undefined;
}

/** The lines that hold anything, without what chats, lists and spreadsheets put around them. */
export function linesOf(text: string): Line[] {
  return text
    .replace(INVISIBLE, '')
    .replace(/^(?:"?sep=."?|```\w*)$/gim, '')
    .split(/[\r\n\u2028\u2029]+/)
    .filter((line) => CONTENT.test(line))
    .map((line) => {
      const [, sender, message = line] = CHAT_STAMP.exec(line) ?? [];
      return { text: message.replace(BULLET, ''), sender: sender?.replace(/^~\s*/, '') };
    });
}

/** Makes one line of `Name: Ruiz`, `Number: 8` and `Size: L` on three. A label that comes again starts the next player. */
export function withLabelledJoined(lines: Line[]): Line[] {
  const joined: Line[] = [];
  let open: string[] = [];
  for (const line of lines) {
    const [, label] = /^([^:,;\t\d]{1,30}): *[^:,;\t]+$/.exec(line.text) ?? [];
    const { subject = null, rank = 0 } = label ? readHeading(label) : {};
    const isLabelled =
      subject !== null && rank > 0 && ['name', 'surname', 'firstName', 'number', 'size'].includes(subject);
    const last = joined.at(-1);
    if (isLabelled && last && open.length > 0 && !open.includes(subject) && !line.sender) {
      last.text += ` ${line.text}`;
      open.push(subject);
    } else {
      joined.push({ ...line });
      open = isLabelled ? [subject] : [];
    }
  }
  return joined;
}

/** A line with no separator is one cell, and so is a message, whose commas are its writer's own. */
export function cellsOf(lines: Line[]): { cells: string[]; sender?: string | undefined }[] {
  // The parser's own guess wants rows of equal length, which titles and chat lines spoil.
  const texts = lines.map(({ text }) => text);
  const unquoted = texts.map((line) => line.replace(/"[^"]*"/g, ''));
  const uses = SEPARATORS.map((separator) => unquoted.filter((line) => line.includes(separator)).length);
  const delimiter = SEPARATORS[uses.indexOf(Math.max(...uses))] ?? ',';
  const parse = (text: string) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    return errors.length === 0 ? data : null;
  };
  if (lines.some(({ sender }) => sender)) return lines.map(({ text, sender }) => ({ cells: [text], sender }));
  // Columns may be lined up with spaces, as in an e-mail.
  const spaced = texts.map((text) => text.trim().split(/ {2,}/));
  const isLinedUp = spaced.filter((cells) => cells.length > 2).length > Math.max(...uses, 1);
  // A quotation mark that is not a spreadsheet's, as around a nickname, must not swallow the rows below it.
  const rows = isLinedUp
    ? spaced
    : (parse(texts.join('\n')) ?? texts.flatMap((line) => parse(line) ?? [line.split(delimiter)]));
  return rows.map((cells) => ({ cells }));
}
