import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { HydratedRouter } from 'react-router/dom';
import { watchBack } from '~/ui/close-on-back';
import { watchConnection } from './layout/connection';

watchBack();
watchConnection();
startTransition(() => {
  hydrateRoot(document, <HydratedRouter />);
});
