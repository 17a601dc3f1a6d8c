/** Input that Autolens will not take. The message is for the user: the place, the cause and what to do instead. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}
