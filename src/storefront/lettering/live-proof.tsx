import { type ReactElement, useCallback, useState } from 'react';
import { drawText } from '~/core/lettering/drawing';
import { setText } from '~/core/lettering/layout';
import { type ProofSide, type TextPrint, textPrints } from '~/core/lettering/proof';
import type { Typeface } from '~/core/lettering/typeface';
import { missingWarnings, printAdvice } from '~/core/lettering/warnings';
import { letteringText } from '~/core/text/lettering';
import { useText } from '../shop-settings';
import { Proof, type ProofProps } from './proof';
import styles from './proof.module.css';
import { useTypefaces } from './use-typefaces';

interface LiveProofProps extends Omit<ProofProps, 'letters' | 'pictureRef' | 'lacking'> {
  /** The ids of the fields whose text is only a sample, and is drawn faintly. */
  samples?: readonly string[];
}

/** A proof that follows each key press, as its letters are set in the browser. */
export function LiveProof({ samples, ...props }: LiveProofProps): ReactElement {
  const { typefaceFor } = useTypefaces(textPrints([props.side]));
  const letters = (print: TextPrint) => (
    <Letters print={print} typeface={typefaceFor(print)} faint={samples?.includes(print.area.fieldId)} />
  );
  const [lacking, setLacking] = useState<ProofProps['lacking']>();
  const pictureRef = useCallback((image: HTMLImageElement) => {
    const look = () => setLacking(image.naturalWidth > 0 ? undefined : image.complete ? 'failed' : 'awaited');
    look();
    const listening = new AbortController();
    for (const type of ['load', 'error']) image.addEventListener(type, look, listening);
    return () => {
      listening.abort();
      setLacking(undefined);
    };
  }, []);
  return <Proof eager {...props} {...{ letters, pictureRef, lacking }} />;
}

interface LettersProps {
  print: TextPrint;
  typeface: Typeface | null;
  faint: boolean | undefined;
}

function Letters({ print: { text, area, ink }, typeface, faint }: LettersProps): ReactElement {
  // The last drawing stays while a page of accented letters is on its way.
  const [drawing, setDrawing] = useState('');
  const fresh = typeface ? drawText(setText(text, area, typeface), area, ink) : drawing;
  if (fresh !== drawing) setDrawing(fresh);
  const marks = { className: faint ? styles.sample : undefined, 'aria-busy': !typeface || undefined };
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the drawing holds numbers and checked colours, never the text
  return <span {...marks} dangerouslySetInnerHTML={{ __html: fresh }} />;
}

/** What the shopper should know about these sides' lettering: characters that a font lacks, that none came, or coarse artwork. */
export function useLetteringWarnings(sides: readonly ProofSide[]): string[] {
  const say = useText(letteringText);
  const prints = textPrints(sides);
  const { typefaceFor, failed } = useTypefaces(prints);
  const artwork = sides.flatMap((side) => side.prints).filter(({ kind }) => kind === 'artwork');
  return [...(failed ? [say('unavailable')] : missingWarnings(prints, typefaceFor, say)), ...printAdvice(artwork, say)];
}
