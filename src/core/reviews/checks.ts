import { characterCount } from '../fields/characters';
import { isEmailAddress } from '../fields/email';
import type { PublicSettings } from '../settings/schema';
import { reviewFormText } from '../text/reviews';
import { translator } from '../text/wording';

export const MEDIA_TYPES = [
  'image/jpg',
  'image/jpeg',
  'image/bmp',
  'image/png',
  'image/webp',
  'image/gif',
  'video/mp4',
  'video/webm',
];
export const LONGEST = { comment: 5000, author: 100, caption: 200 };

/** What was typed into the review form. */
export interface ReviewEntries {
  rating: string;
  comment: string;
  author: string;
  email: string;
  consent: boolean;
  captions: string[];
}

export interface FileFacts {
  name: string;
  size: number;
  type: string;
}

export interface ReviewProblem {
  input: 'rating' | 'comment' | 'author' | 'email' | 'consent' | 'files';
  message: string;
}

export interface Asked {
  author: boolean;
  email: boolean;
}

export function isTooLarge(file: FileFacts, settings: PublicSettings): boolean {
  return file.size > settings.max_file_size * 1024;
}

/** What is wrong with the files: their number, then any size, then any type. */
export function filesProblem(files: readonly FileFacts[], settings: PublicSettings): string | null {
  const say = translator(reviewFormText, settings);
  if (files.length > settings.max_files) return say('tooMany', { most: settings.max_files });
  const large = files.find((file) => isTooLarge(file, settings));
  if (large) return say('tooLarge', { name: large.name, size: settings.max_file_size });
  const foreign = files.find(({ type }) => !MEDIA_TYPES.includes(type));
  return foreign ? say('wrongType', { name: foreign.name }) : null;
}

/** The first thing that stops a review. The browser and the server both ask. */
export function reviewProblem(
  { rating, comment, author, email, consent, captions }: ReviewEntries,
  files: readonly FileFacts[],
  asked: Asked,
  settings: PublicSettings,
): ReviewProblem | null {
  const say = translator(reviewFormText, settings);
  const overlong = (text: string, length: number, label: string) =>
    text.length > length && say('tooLong', { label, length });
  const least = settings.minimum_comment_length;
  // No character of real text is 16 code units long, and a huge comment is not worth segmenting.
  const isShort = comment !== '' && characterCount(comment.slice(0, least * 16)) < least;

  const checks: [ReviewProblem['input'], string | false | null][] = [
    ['rating', (rating !== '' || settings.review_rating_required) && !/^[1-5]$/.test(rating) && say('noRating')],
    ['comment', comment === '' && !settings.allow_empty_comment && say('noComment')],
    ['comment', isShort && say('shortComment', { length: least })],
    ['author', asked.author && settings.require_name_email && author === '' && say('noName')],
    ['email', asked.email && settings.require_name_email && email === '' && say('noEmail')],
    ['consent', settings.review_consent && !consent && say('noConsent')],
    ['files', settings.enable_photo && settings.required_image && files.length === 0 && say('noImage')],
    ['files', filesProblem(files, settings)],
    ['email', asked.email && email !== '' && !isEmailAddress(email) && say('badEmail')],
    ['comment', overlong(comment, LONGEST.comment, say('comment'))],
    ['author', overlong(author, LONGEST.author, say('author'))],
    ...files.map(({ name }, index): ['files', string | false] => [
      'files',
      overlong(captions[index] ?? '', LONGEST.caption, say('caption', { name })),
    ]),
  ];
  for (const [input, message] of checks) if (message) return { input, message };
  return null;
}

/** The limits on files, with the size as people say it. A shop's own wording may still name `{size}`, in kB. */
export function filesHint(settings: PublicSettings): string {
  const { max_files: count, max_file_size: size, decimal_separator } = settings;
  // Owners write 2 MB as 2000 or as 2048.
  const megabytes = size % 1024 === 0 ? size / 1024 : Math.floor(size / 100) / 10;
  const limit = size < 1000 ? `${size} kB` : `${String(megabytes).replace('.', decimal_separator)} MB`;
  return translator(reviewFormText, settings)('filesHint', { count, size, limit });
}
