import type { ComponentType, ReactNode } from 'react';
import type { Site } from './site';

/** A route's `handle`, for a header and footer of its own. They then load with that route, and with no other. */
export interface FrameParts {
  Header: ComponentType<Pick<Site, 'logo'>>;
  Footer: ComponentType<Pick<Site, 'year'> & { last: ReactNode }>;
}
