import type { Upload } from '../fields/answers';
import type { Lettering } from '../lettering/model';
import type { ShownAnswer } from '../pricing/model';
import type { Order } from './order';
import type { TakenOff, Unit, UnitState } from './units';

export interface WorkAnswer {
  fieldId: string;
  unit: number | null;
  label: string;
  text: string;
  color: string | null;
  colors?: string[] | undefined;
  uploads: Upload[];
  internal: boolean;
  goods?: ShownAnswer['goods'];
}

export type WorkUnit = Pick<Unit, 'number' | 'count' | 'shipmentId' | 'awaitsPayment' | 'remakeOf' | 'approval'> & {
  state: UnitState;
  /** Whether it came off the order, in either way. */
  refunded: boolean;
  off?: TakenOff;
};

export interface WorkLine {
  sku: string;
  pictureKey: string | null;
  choices: string[];
  /** The garment's colour, as the group's lettering knows it. */
  color?: string | null | undefined;
  /** Its size, where the print areas depend on it. */
  size?: string | undefined;
  /** What each choice is of, such as "Size". */
  choiceNames: string[];
  /** As it was ordered. */
  quantity: number;
  units: WorkUnit[];
  backordered: boolean;
  /** Whether each unit was asked questions of its own. */
  personalised: boolean;
  answers: WorkAnswer[];
}

export interface WorkGroup {
  name: string;
  answers: WorkAnswer[];
  lines: WorkLine[];
  /** Its print areas as they were approved, from which `unitProofs` draws each garment. */
  lettering?: Lettering | undefined;
  /** The units that have no proof, as they were refunded. */
  credited?: Pick<Unit, 'number' | 'count'>[];
  /** Texts that cannot be printed, and artwork that would print badly. */
  printFaults?: string[];
}

/** What to make and where it goes. */
export interface WorkOrder
  extends Pick<
    Order,
    'id' | 'placedAt' | 'fulfilment' | 'dispatchOn' | 'note' | 'phone' | 'shipments' | 'store' | 'purchaseOrder'
  > {
  name: string;
  onHold: boolean;
  /** Whether `dispatchOn` stands however late the money or the approval comes. */
  isDayFixed: boolean;
  address: string[] | null;
  delivery: { label: string; pickup: boolean } | null;
  groups: WorkGroup[];
}

/** "Red, M". A bare figure could be taken for a count or a player's number, so it gets its name: "Size: 3". */
export function choicesText({ choices, choiceNames }: WorkLine): string {
  return choices.map((value, at) => (/^[\d.,]+$/.test(value) ? `${choiceNames[at]}: ${value}` : value)).join(', ');
}
