import { phrasebook } from './wording';

export const searchText = phrasebook('search', {
  label: 'Search products',
  submit: 'Search',
  suggestions: 'Suggestions',
  found: '{count} product suggested|{count} products suggested',
  corrected: 'Results for “{text}”',
  all: 'See all results',
  none: 'No results for “{text}”.',
  failed: 'Suggestions could not be loaded. Press Enter to search.',
  retry: 'Try again',
});
