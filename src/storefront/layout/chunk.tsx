import { Component, type ReactElement, type ReactNode, Suspense, useEffect, useState } from 'react';
import { siteText } from '~/core/text/site';
import { Alert } from '~/ui/alert';
import { Button } from '~/ui/button';
import { useSettings, useText } from '../shop-settings';
import { leaveFor } from './connection';
import styles from './frame.module.css';

/** The name of the script whose failure to load caused `error`, or null if something else did. */
export function failedChunk(error: unknown): string | null {
  // Browsers give it no type or code of its own, and each words it differently.
  if (!(error instanceof TypeError) || !/imported module|module script/i.test(error.message)) return null;
  return /([^/]+)-[\w-]{8}\.js/.exec(error.message)?.[1] ?? 'script';
}

interface ChunkProps {
  id: string;
  fallback?: ReactNode;
  /** For a part with no place in the page, such as a dialog: its failure shows at the foot of the screen. */
  floating?: boolean;
  children: ReactNode;
}

/** `Suspense` for a `lazy` part. If its script fails or never comes it says so, and the rest of the page lives on. */
export class Chunk extends Component<ChunkProps, { error: unknown }> {
  override state = { error: null };

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { id, fallback, floating, children } = this.props;
    const failed = <Failed id={id} floating={floating} />;
    const { error } = this.state;
    if (!error) return <Suspense fallback={<Waiting failed={failed}>{fallback}</Waiting>}>{children}</Suspense>;
    if (!failedChunk(error)) throw error;
    return failed;
  }
}

function Waiting({ failed, children }: { failed: ReactNode; children: ReactNode }): ReactNode {
  const { lazy_script_timeout } = useSettings();
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setLate, lazy_script_timeout * 1000, true);
    return () => clearTimeout(timer);
  }, [lazy_script_timeout]);
  return late ? failed : children;
}

function Failed({ id, floating }: Pick<ChunkProps, 'id' | 'floating'>): ReactElement {
  const say = useText(siteText);
  return (
    <Alert tone="error" className={floating ? styles.floating : undefined}>
      <p>{say('chunkFailed', { id })}</p>
      <Button tone="link" onClick={() => leaveFor(location.href)}>
        {say('tryAgain')}
      </Button>
    </Alert>
  );
}
