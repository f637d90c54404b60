import { Refusal } from '../../model/refusal.ts';
import type { Refused } from '../protocol.ts';

/** A refusal that the editor's page acts on, by its reason. */
export class EditRefusal extends Refusal {
  readonly reason: Refused['reason'];

  constructor(message: string, reason: Refused['reason']) {
    super(message, 409);
    this.reason = reason;
  }
}
