import { LetteringEditor } from '../lettering/editor';
import { FontsScreen } from '../lettering/fonts-screen';
import { lettering } from '../lettering/operations';
import { type Screen, screen } from '../shell/screen';

export const screens: Screen[] = [
  screen({
    path: '/products/:id/lettering',
    load: ({ params }) => lettering.edit({ id: Number(params.id) }),
    View: LetteringEditor,
  }),
  screen({
    path: '/fonts',
    menu: { group: 'Catalogue', order: 45, label: 'Lettering fonts', icon: 'shirt', needs: 'catalog' },
    load: () => lettering.fonts({}),
    View: FontsScreen,
  }),
];
