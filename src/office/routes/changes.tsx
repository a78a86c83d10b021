import { lazy, Suspense } from 'react';
import { ContactScreen } from '../changes/contact-screen';
import { changes } from '../changes/operations';
import { OriginalScreen } from '../changes/original-screen';
import { type Asked, type Screen, screen } from '../shell/screen';

const ChangeScreen = lazy(() => import('../changes/change-screen'));

const numbered = ({ params }: Asked) => ({ id: Number(params.id) });

export const screens: Screen[] = [
  screen({
    path: '/orders/:id/change',
    load: (asked) => changes.form(numbered(asked)),
    View: ({ data }) => (
      <Suspense>
        <ChangeScreen data={data} />
      </Suspense>
    ),
  }),
  screen({ path: '/orders/:id/original', load: (asked) => changes.original(numbered(asked)), View: OriginalScreen }),
  screen({
    path: '/orders/:id/contact',
    load: (asked) => changes.contact(numbered(asked)),
    View: ContactScreen,
  }),
];
