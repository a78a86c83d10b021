import { useEffect, useState } from 'react';
import { type FieldForm, type PatternCompiler, usesPatterns } from '~/core/fields/model';
import { whenConnected } from '../layout/when-connected';

/** Loads the heavy compiler only for a form that has patterns. While it is null, only the server checks them. */
export function usePatternCompiler(form: FieldForm): PatternCompiler | null {
  const [loaded, setLoaded] = useState<{ compilePattern: PatternCompiler } | null>(null);
  useEffect(() => {
    if (usesPatterns(form)) whenConnected(() => import('~/core/fields/patterns')).then(setLoaded, reportError);
  }, [form]);
  return loaded?.compilePattern ?? null;
}
