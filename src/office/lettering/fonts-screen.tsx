import { type ReactElement, useRef, useState } from 'react';
import { Link, useRevalidator } from 'react-router';
import { fontWeightProblem, MOST_FONT_MEGABYTES } from '~/core/lettering/font-limits';
import type { FontRow } from '~/server/views/catalog/lettering-fonts';
import { Alert } from '~/ui/alert';
import { Button } from '~/ui/button';
import { EmptyState } from '~/ui/empty-state';
import { OfficeError } from '../api';
import { Action } from '../shell/action';
import { Buttons, Card, Page, Quiet } from '../shell/layout';
import { toast } from '../shell/toasts';
import { FontCoverage } from './font-coverage';
import { FontSpecimen } from './font-specimen';
import { lettering } from './operations';

export function FontsScreen({ data: fonts }: { data: FontRow[] }): ReactElement {
  const { revalidate } = useRevalidator();
  const picker = useRef<HTMLInputElement>(null);
  const replaced = useRef<FontRow | null>(null);
  const [reading, setReading] = useState('');
  const [problem, setProblem] = useState('');

  const pickFor = (font: FontRow | null) => {
    replaced.current = font;
    picker.current?.click();
  };
  const send = async (file: File) => {
    const old = replaced.current;
    const tooHeavy = fontWeightProblem(file);
    setProblem(tooHeavy ?? '');
    if (tooHeavy) return;
    setReading(file.name);
    try {
      const { name } = await lettering.addFont({ replaces: old?.id ?? null }, [file]);
      await revalidate();
      toast(old ? `${old.name} was replaced. Orders keep the earlier font.` : `${name} was added.`);
    } catch (error) {
      if (!(error instanceof OfficeError)) throw error;
      setProblem(error.message);
    } finally {
      setReading('');
    }
  };

  const upload = (
    <Button disabled={!!reading} onClick={() => pickFor(null)}>
      Upload a font
    </Button>
  );
  return (
    <Page title="Lettering fonts" width="narrow" actions={fonts.length > 0 && upload}>
      <input
        hidden
        ref={picker}
        type="file"
        accept=".ttf,.otf,.woff,.woff2"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void send(file);
          target.value = '';
        }}
      />
      {reading && <Alert tone="info">Reading {reading}…</Alert>}
      {problem && (
        <Alert key={problem} tone="error" tabIndex={-1} ref={focusOnce}>
          {problem}
        </Alert>
      )}
      {fonts.length === 0 && (
        <EmptyState
          icon="shirt"
          title="Match last year’s shirts"
          text={`Upload a club’s font as a TTF or OTF file of up to ${MOST_FONT_MEGABYTES} MB, and choose it in a product’s print areas. Its licence must allow you to sell lettering and to show it on a website.`}
        >
          {upload}
        </EmptyState>
      )}
      {fonts.map((font) => (
        <Card key={font.id} title={font.name}>
          <FontSpecimen font={font} />
          <FontCoverage font={font} />
          <UsedBy font={font} />
          <Buttons>
            <Button
              tone="outline"
              size="small"
              aria-label={`Replace ${font.name}`}
              disabled={!!reading}
              onClick={() => pickFor(font)}
            >
              Replace
            </Button>
            <Action
              tone="outline"
              size="small"
              label={`Delete ${font.name}`}
              run={() => lettering.removeFont({ id: font.id })}
              confirm={`Delete ${font.name}? Orders that were sold with it keep it.`}
              done="Font deleted."
            >
              Delete
            </Action>
          </Buttons>
        </Card>
      ))}
    </Page>
  );
}

/** The font that was to be replaced may be a screen further down. */
function focusOnce(element: HTMLDivElement | null): void {
  element?.focus();
}

function UsedBy({ font: { products, productCount } }: { font: FontRow }): ReactElement {
  if (productCount === 0) return <Quiet>No product uses it yet. Choose it in a product’s print areas.</Quiet>;
  return (
    <Quiet>
      Used by{' '}
      {products.map(({ id, name }, at) => (
        <span key={id}>
          {at > 0 && ', '}
          <Link to={`/products/${id}/lettering`}>{name}</Link>
        </span>
      ))}
      {productCount > products.length && ` and ${productCount - products.length} more`}.
    </Quiet>
  );
}
