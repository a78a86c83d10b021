import type { Upload } from '~/core/fields/answers';
import type { Field } from '~/core/fields/model';

export const UPLOAD_ACTION = 'wcpa_ajax_upload';
export const UPLOAD_INPUTS = { file: 'wcpa_file', details: 'wcpa_file_details', dropped: 'wcpa_drag_drop' } as const;
export const UPLOADS_PATH = '/uploads/';
/** Takes the ids of a draft's files, with commas between, and answers with those that are `gone`. */
export const KEEP_FILES = { call: 'keep_draft_files', input: 'files' } as const;

/** As in an order's own address. */
export const ORDER_KEY_PARAM = 'key';

export type UploadAnswer =
  | { status: true; message: string; file: { file: string; file_name: string; url: string }; view: Upload }
  | { status: false; message: string };

/** The body to post to the ajax address. The details only name the field: its rules are the stored ones. */
export function uploadRequest(productId: number, field: Pick<Field, 'id'>, file: File, dropped = false): FormData {
  const body = new FormData();
  body.set('action', UPLOAD_ACTION);
  body.set(UPLOAD_INPUTS.details, JSON.stringify({ product_id: productId, name: field.id }));
  if (dropped) body.set(UPLOAD_INPUTS.dropped, 'true');
  body.set(UPLOAD_INPUTS.file, file);
  return body;
}

/** Downloads the original, for those who may. */
export function uploadUrl({ id }: Pick<Upload, 'id'>): string {
  return `${UPLOADS_PATH}${id}`;
}

/** A small PNG of a picture; null for other files. The shop keeps no file whose name belies its content. */
export function uploadPreviewUrl(upload: Pick<Upload, 'id' | 'name'>): string | null {
  return /\.(jpe?g|png|gif|svg|bmp)$/i.test(upload.name) ? `${uploadUrl(upload)}/preview.png` : null;
}
