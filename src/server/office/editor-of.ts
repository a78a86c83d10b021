import type { Editor } from '../workflows/changes/editor';
import type { OfficeRequest } from './operation';

export function editorOf({ account }: OfficeRequest): Extract<Editor, { kind: 'staff' }> {
  return { kind: 'staff', actor: account.email, visitorId: account.visitorId };
}
