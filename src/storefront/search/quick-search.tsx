import { type FormEvent, type KeyboardEvent, lazy, type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { searchText } from '~/core/text/search';
import { MAX_SEARCH_LENGTH, readSearchText, SEARCH_PARAM, searchAddress } from '~/protocol/search';
import { Button, IconButton } from '~/ui/button';
import { useDismiss } from '~/ui/use-dismiss';
import { Chunk } from '../layout/chunk';
import { useText } from '../shop-settings';
import styles from './quick-search.module.css';
import { useSuggestions } from './use-suggestions';

const NONE = -1;

const loadList = () => import('./suggestion-list');
const SuggestionList = lazy(async () => ({ default: (await loadList()).SuggestionList }));

/** The header's search form, with its live dropdown. It fills the width that it is given. */
export function QuickSearch({ autoFocus }: { autoFocus?: boolean }): ReactElement {
  const say = useText(searchText);
  const navigate = useNavigate();
  const searched = readSearchText(useSearchParams()[0].get(SEARCH_PARAM) ?? '');
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [open, setOpen] = useState(false);
  const [mark, setMark] = useState<{ list: unknown; place: number } | null>(null);
  const { found, busy, retry } = useSuggestions(typed);
  // Whether the box holds text that is newer than the last search or Back.
  const [edited, setEdited] = useState(false);
  const options = open && found && found !== 'failed' && found.products.length > 0 ? found.products.length + 1 : 0;
  const active = options > 0 && mark?.list === found ? mark.place : NONE;

  // The input is left uncontrolled, so that what was typed before scripts ran stays.
  const lastSearched = useRef(searched);
  useEffect(() => {
    const element = input.current;
    if (!element) return;
    if (lastSearched.current !== searched && !edited) {
      element.value = searched;
      setTyped('');
    }
    lastSearched.current = searched;
  }, [searched, edited]);

  useEffect(() => {
    const element = input.current;
    if (element && element === document.activeElement && element.value !== lastSearched.current) {
      setTyped(element.value);
      setOpen(true);
    }
    const back = () => setEdited(false);
    addEventListener('popstate', back);
    return () => removeEventListener('popstate', back);
  }, []);

  useEffect(() => {
    if (autoFocus) input.current?.focus();
  }, [autoFocus]);

  useDismiss(open && found !== null, form, () => setOpen(false));

  const wake = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    setTyped(currentTarget.value);
    setMark(null);
    // Not while offline, as a browser may never ask again for a script that failed.
    if (navigator.onLine) loadList().catch(() => {});
    if (found === 'failed') retry();
    setOpen(true);
  };
  const close = () => {
    setOpen(false);
    setEdited(false);
  };
  const optionAt = (place: number) => document.getElementById(`${id}-${place}`);
  const press = (event: KeyboardEvent<HTMLInputElement>) => {
    const { key } = event;
    if (event.nativeEvent.isComposing) return;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      if (options === 0) wake(event);
      else {
        const place = key === 'ArrowDown' ? (active + 1) % options : (Math.max(active, 0) + options - 1) % options;
        setMark({ list: found, place });
        optionAt(place)?.scrollIntoView({ block: 'nearest' });
      }
    } else if (key === 'Enter' && active !== NONE) optionAt(active)?.click();
    else return;
    event.preventDefault();
  };
  const submit = (event: FormEvent) => {
    event.preventDefault();
    const text = input.current?.value.trim();
    if (!text) return input.current?.focus();
    close();
    navigate(searchAddress(text));
  };

  const summary = () => {
    if (!open || !found) return '';
    if (found === 'failed') return say('failed');
    return options > 0 ? say('found', { count: options - 1 }) : say('none', { text: found.text });
  };
  return (
    <search className={styles.search} aria-label={say('label')}>
      <form ref={form} action="/" data-busy={(open && busy) || undefined} onSubmit={submit}>
        <input
          ref={input}
          type="search"
          role="combobox"
          name={SEARCH_PARAM}
          defaultValue={searched}
          placeholder={say('label')}
          maxLength={MAX_SEARCH_LENGTH}
          autoComplete="off"
          spellCheck={false}
          aria-label={say('label')}
          aria-autocomplete="list"
          aria-expanded={options > 0}
          aria-controls={options > 0 ? id : undefined}
          aria-activedescendant={active === NONE ? undefined : `${id}-${active}`}
          data-edited={edited || undefined}
          onChange={(event) => {
            setEdited(true);
            wake(event);
          }}
          onClick={wake}
          onKeyDown={press}
          onBlur={() => setOpen(false)}
        />
        <IconButton type="submit" icon="search" label={say('submit')} />
        <p aria-live="polite" className="visually-hidden">
          {summary()}
        </p>
        {open && found && (
          // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: focus and keys stay in the input
          <div
            className={styles.dropdown}
            onMouseDown={(event) => event.preventDefault()}
            onClick={found === 'failed' ? undefined : close}
          >
            {found === 'failed' ? (
              <p className={styles.note}>
                {say('failed')}{' '}
                <Button tone="link" tabIndex={-1} onClick={retry}>
                  {say('retry')}
                </Button>
              </p>
            ) : (
              <Chunk id="suggestion-list">
                <SuggestionList id={id} suggestions={found} active={active} />
              </Chunk>
            )}
          </div>
        )}
      </form>
    </search>
  );
}
