import { type RefObject, useLayoutEffect, useState } from 'react';
import { useNavigationType } from 'react-router';

type Control = HTMLInputElement | HTMLTextAreaElement;

const kept = new Map<string, Map<string, string | boolean>>();

const isTick = (control: Control): control is HTMLInputElement => ['checkbox', 'radio'].includes(control.type);

function controlsOf(form: HTMLFormElement): [place: string, control: Control][] {
  const all = [...form.querySelectorAll<Control>('textarea, input:not([type=hidden], [type=file], [type=password])')];
  return all.map((control) => {
    const namesakes = all.filter(({ name }) => name === control.name);
    return [`${control.name} ${namesakes.indexOf(control)}`, control];
  });
}

/** Does for a form with uncontrolled inputs what a browser does between page loads: Back finds it as it was left. */
export function useKeptEntries(id: string, form: RefObject<HTMLFormElement | null>): void {
  const [cameBack] = useState(useNavigationType() === 'POP');
  useLayoutEffect(() => {
    const element = form.current;
    if (!element) return;
    const before = cameBack ? kept.get(id) : undefined;
    for (const [place, control] of controlsOf(element)) {
      const value = before?.get(place);
      if (typeof value === 'string') control.value = value;
      else if (value !== undefined && isTick(control)) control.checked = value;
    }
    return () => {
      const left = controlsOf(element).map(
        ([place, control]) => [place, isTick(control) ? control.checked : control.value] as const,
      );
      kept.set(id, new Map(left));
    };
  }, [id, form, cameBack]);
}
