import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate, useRevalidator } from 'react-router';
import type { ChangeableOrder, ChangePreview } from '~/core/orders/change';
import { OfficeError } from '../api';
import { toast } from '../shell/toasts';
import type { Sendable } from './draft';
import { changes } from './operations';

const PAUSE_MS = 350;

/** The server's word on an edit. */
export type Previewed = Sendable & { preview: ChangePreview; revision: number };

export interface LivePreview {
  /** The last answer stands in until the next has come, so that errors do not flicker as one types. */
  previewed: Previewed | null;
  /** Why there is no answer. */
  trouble: string | null;
  /** Asks at once. Null if no answer came, or if the order has changed since it was loaded. */
  ask(): Promise<Previewed | null>;
}

/** Asks what the edit would do whenever typing pauses, and reloads the order if someone else has changed it. */
export function usePreview({ id, revision }: ChangeableOrder, sendable: Sendable | null, key: string): LivePreview {
  const { revalidate } = useRevalidator();
  const navigate = useNavigate();
  const [previewed, setPreviewed] = useState<Previewed | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const turn = useRef(0);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  const ask = async () => {
    clearTimeout(timer.current);
    const mine = ++turn.current;
    if (!sendable) return null;
    try {
      const preview = await changes.preview({ id, key, edit: sendable.edit, keepsPrice: sendable.keepsPrice });
      if (mine !== turn.current) return null;
      if (preview.isSaved) {
        await navigate(`/orders/${id}`, { replace: true, state: { confirmed: true } });
        toast('The change that you sent was saved after all. Make any others anew.');
        return null;
      }
      if (preview.revision !== revision) {
        await revalidate();
        return null;
      }
      const answer = { ...sendable, preview, revision };
      setPreviewed(answer);
      setTrouble(null);
      return answer;
    } catch (error) {
      if (!(error instanceof OfficeError)) throw error;
      if (mine === turn.current) setTrouble(Object.values(error.fields)[0] ?? error.message);
      return null;
    }
  };

  const askLatest = useEffectEvent(ask);
  useEffect(() => {
    if (sendable) timer.current = setTimeout(() => askLatest(), PAUSE_MS);
    else {
      setPreviewed(null);
      setTrouble(null);
    }
    return () => {
      turn.current += 1;
      clearTimeout(timer.current);
    };
  }, [sendable]);

  return { previewed, trouble, ask };
}
