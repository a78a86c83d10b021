import { partOf, primary, required } from '../db/columns';
import type { Migrating } from '../db/migrate';

export async function up({ db }: Migrating): Promise<void> {
  await db.schema
    .createTable('lettering_fonts')
    .addColumn('id', 'text', primary)
    .addColumn('name', 'text', required)
    .addColumn('ranges', 'text', required)
    .addColumn('listed', 'integer', required)
    .execute();
  await db.schema
    .createTable('lettering_font_pages')
    .addColumn('font_id', 'text', partOf('lettering_fonts.id'))
    .addColumn('page', 'integer', required)
    .addColumn('outlines', 'text', required)
    .addPrimaryKeyConstraint('lettering_font_pages_key', ['font_id', 'page'])
    .execute();
}
