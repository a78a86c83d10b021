import { fold } from './words/fold';
import { NUMBER_WORDS } from './words/vocabulary';

const NUMBER = new RegExp(
  `^(?:(?:${[...NUMBER_WORDS].join('|')}|n\\.?[o°])[.:]? ?|'|=")?(\\d{1,3})(?:[.,]0{1,2}|[."])?$`,
);

/**
 * The digits of `23`, `#23` or `No. 23`, of the `23.0` that a program makes of it, or of `'00` and `="00"`, with which
 * spreadsheets are made to keep zeros.
 */
export function jerseyNumber(text: string): string | null {
  return NUMBER.exec(fold(text))?.[1] ?? null;
}
