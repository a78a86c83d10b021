import { type ReactElement, useRef, useState } from 'react';
import { PAGE_FONT_ENDINGS, pageFontWeightProblem } from '~/core/appearance/page-font';
import type { Options } from '~/core/settings/control';
import { buttonClass } from '~/ui/button';
import { Field, Select } from '~/ui/field';
import { OfficeError } from '../api';
import type { ControlProps } from '../forms/controls';
import styles from './appearance.module.css';
import { appearance } from './use-look';

/** The font's key and name, or why it cannot be used. */
async function upload(file: File): Promise<Options[number] | string> {
  const tooHeavy = pageFontWeightProblem(file);
  if (tooHeavy) return tooHeavy;
  try {
    const { key, name, url } = await appearance.uploadFont({}, [file]);
    // Browsers are stricter than the shop's own reader, and would silently show another font.
    await new FontFace('Trial', `url(${url})`).load();
    return [key, name];
  } catch (error) {
    return error instanceof OfficeError ? error.message : `This browser could not load ${file.name}. Try another copy.`;
  }
}

/** Binds the key of an uploaded font, or the empty text for the pair's own. */
export function FontField({ label, hint, bind, options }: ControlProps<string> & { options: Options }): ReactElement {
  const [added, setAdded] = useState<Options>([]);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  // An upload ends long after the render that began it.
  const latest = useRef(bind);
  latest.current = bind;

  const take = async (file: File) => {
    setProblem('');
    setBusy(true);
    const outcome = await upload(file);
    setBusy(false);
    if (typeof outcome === 'string') return setProblem(outcome);
    setAdded((before) => [...before, outcome]);
    latest.current.set(outcome[0]);
  };

  return (
    <Field label={label} hint={hint} error={problem || bind.error}>
      {(control) => (
        <div className={styles.font}>
          <Select
            {...control}
            value={bind.value}
            onChange={({ target }) => {
              setProblem('');
              bind.set(target.value);
            }}
          >
            <option value="">The pair’s own</option>
            {[...new Map([...options, ...added])].map(([key, name]) => (
              <option key={key} value={key}>
                {name}
              </option>
            ))}
          </Select>
          <label className={buttonClass({ tone: 'outline' })} aria-busy={busy || undefined}>
            Upload<span className="visually-hidden"> a {label.toLowerCase()}</span>
            <input
              type="file"
              className="visually-hidden"
              accept={PAGE_FONT_ENDINGS}
              ref={(input) => input?.setCustomValidity(busy ? 'Wait until the font has been added.' : '')}
              onChange={({ target }) => {
                const [file] = target.files ?? [];
                if (file && !busy) void take(file);
                target.value = '';
              }}
            />
          </label>
          <span role="status" className="visually-hidden">
            {problem}
          </span>
        </div>
      )}
    </Field>
  );
}
