import { strToU8, zipSync } from 'fflate';

type Rows = (string | number)[][];

export function sheetXml(rows: Rows): string {
  const cell = (value: string | number, at: string) =>
    typeof value === 'number'
      ? `<c r="${at}"><v>${value}</v></c>`
      : `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  return rows
    .map((row, y) => `<row r="${y + 1}">${row.map((value, x) => cell(value, `${'ABCDEF'[x]}${y + 1}`)).join('')}</row>`)
    .join('');
}

/** The least that is an XLSX file, with a sheet for each name. */
export function workbook(sheets: Record<string, string>, styles = '', hidden: string[] = []): Uint8Array<ArrayBuffer> {
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const listed = names.map(
    (name, at) =>
      `<sheet name="${name}" sheetId="${at + 1}" state="${hidden.includes(name) ? 'hidden' : 'visible'}" r:id="r${at}"/>`,
  );
  const related = names.map(
    (_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/${at}.xml"/>`,
  );
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${related.join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/${at}.xml`,
        `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}
