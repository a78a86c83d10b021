import { useEffect } from 'react';

/** A browser may bring a page back from a provider's just as it was left, with its button still busy. */
export function useFreshAfterBack(): void {
  useEffect(() => {
    const reload = ({ persisted }: PageTransitionEvent) => persisted && location.reload();
    addEventListener('pageshow', reload);
    return () => removeEventListener('pageshow', reload);
  }, []);
}
