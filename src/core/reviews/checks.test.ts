import { expect, test } from 'vitest';
import { defaultSettings } from '../settings/schema';
import { filesHint, reviewProblem } from './checks';

const GOOD = {
  rating: '5',
  comment: 'Fits well',
  author: 'Dana',
  email: 'd+1@example.com',
  consent: true,
  captions: [],
};
const photo = (size = 1000, name = 'a.jpg', type = 'image/jpeg') => ({ name, size, type });
const check = (entries = {}, files = [], settings = {}, asked = { author: true, email: true }) =>
  reviewProblem({ ...GOOD, ...entries }, files, asked, { ...defaultSettings, ...settings })?.message;

test('gives the ten messages in order, as each fault is mended', () => {
  const settings = { minimum_comment_length: 5, required_image: true };
  const entries = { rating: '', comment: '', author: '', email: '', consent: false };
  const pdf = photo(1000, 'art.pdf', 'application/pdf');
  const messages = [
    {},
    { rating: '4' },
    { comment: 'Good' },
    { comment: 'Great' },
    { author: 'D' },
    { email: 'd@e.io' },
  ]
    .concat({ consent: true })
    .map((mend) => check(Object.assign(entries, mend), [], settings));
  for (const files of [Array(6).fill(photo(3e6)), [pdf, photo(3e6)], [photo(), pdf], [photo()]]) {
    messages.push(check(entries, files, settings));
  }
  expect(messages).toEqual([
    'Please select a rating.',
    'Please enter your comment.',
    'Please enter your comment not less than 5 character.',
    'Please enter your name.',
    'Please enter your email.',
    'Please agree with our term and policy.',
    'Please upload at least one image for your review!',
    'You can only upload maximum of 5 files.',
    "The size of 'a.jpg' is greater than 2000 kB.",
    "'art.pdf' is not an allowed file type.",
    undefined,
  ]);
});

test.each([
  [photo(2_048_000), undefined],
  [photo(2_048_001), "The size of 'a.jpg' is greater than 2000 kB."],
  [photo(3_000_000, 'art.pdf', 'application/pdf'), "The size of 'art.pdf' is greater than 2000 kB."],
  [photo(1000, '{size}|$&.pdf', ''), "'{size}|$&.pdf' is not an allowed file type."],
])('judges the file %o', (file, message) => {
  expect(check({}, [file])).toBe(message);
});

test.each(['0', '6', '-1', '4.5', '05', 'five'])('refuses a rating of %s even where none is needed', (rating) => {
  expect(check({ rating }, [], { review_rating_required: false })).toBe('Please select a rating.');
});

test.each([
  [{ rating: '' }, { review_rating_required: false }],
  [{ comment: '' }, { allow_empty_comment: true, minimum_comment_length: 5 }],
  [{ author: '', email: '' }, { require_name_email: false }],
  [{ consent: false }, { review_consent: false }],
  [{}, { required_image: true, enable_photo: false }],
])('passes %o under %o', (entries, settings) => {
  expect(check(entries, [], settings)).toBeUndefined();
});

test('follows the shop’s own limits on files', () => {
  expect(check({}, Array(6).fill(photo(3e6)), { max_files: 6, max_file_size: 3000 })).toBeUndefined();
  expect(check({}, Array(3).fill(photo()), { max_files: 2 })).toBe('You can only upload maximum of 2 files.');
});

test('asks nothing of a signed-in person that is already known', () => {
  expect(check({ author: '', email: '' }, [], {}, { author: false, email: false })).toBeUndefined();
});

test('counts characters as a reader does, and bounds every text', () => {
  expect(check({ comment: 'JOSE\u0301' }, [], { minimum_comment_length: 5 })).toMatch('not less than 5');
  expect(check({ comment: 'x'.repeat(5001) })).toBe('Your review can hold at most 5000 characters.');
  expect(check({ captions: ['x'.repeat(201)] }, [photo()])).toBe('Caption for a.jpg can hold at most 200 characters.');
  expect(check({ email: 'dana@' })).toBe('Enter a valid e-mail address.');
});

test.each([
  [2000, '2 MB'],
  [2048, '2 MB'],
  [1550, '1.5 MB'],
  [500, '500 kB'],
])('words a limit of %i kB as %s', (max_file_size, limit) => {
  expect(filesHint({ ...defaultSettings, max_files: 3, max_file_size })).toBe(`Up to 3 files of ${limit} each`);
});
