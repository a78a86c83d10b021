/** An `aside`, such as a price, is set apart so that nobody takes it for part of the value. */
export type Fact = [label: string, value: string, aside?: string];

export interface Link {
  text: string;
  /** A path on the shop, or a whole address. */
  href: string;
}

export interface Item {
  name: string;
  /** A path on the shop. */
  picture: string | null;
  amount: string;
  /** Variation, quantity and the like. */
  about: string[];
  /** What is shared, and then each numbered unit's own, under its title. */
  answers: { title: string; facts: Fact[] }[];
  links: Link[];
}

export type Block =
  | { type: 'text' | 'quote' | 'note'; text: string }
  | ({ type: 'button' } & Link)
  | { type: 'facts'; facts: Fact[] }
  | { type: 'panel'; title: string; text: string; facts: Fact[] }
  | { type: 'items'; items: Item[] }
  | { type: 'totals'; rows: Fact[]; total: Fact; after: Fact[] };

export interface Attachment {
  filename: string;
  /** Such as `application/pdf`. */
  contentType: string;
  content: Uint8Array;
}

/** What a mail says, in plain text. Its HTML and text parts are both drawn from this, so they cannot disagree. */
export interface Letter {
  /** Empty while the shop knows no address for its owner. */
  to: string;
  replyTo?: string;
  subject: string;
  eyebrow?: string;
  title: string;
  /** Makes the letter's one-time links, so a list of mail leaves it uncalled. Empty if there is nothing to say. */
  body(): Block[] | Promise<Block[]>;
  /** Called only as the mail is sent, and anew for each try. `origin` is what links start with. */
  attachments?(origin: string): Attachment[] | Promise<Attachment[]>;
}

export interface Sheet extends Pick<Letter, 'subject' | 'eyebrow' | 'title'> {
  blocks: Block[];
  /** What links start with. It comes from the shop's own configuration, never from a request. */
  origin: string;
}
