/** After its first, the server leaves out of a state the large parts that have not changed. */

const HISTORY_LINES = 6;

/**
 * After its first, the server leaves out of a state the large parts that have not changed.
 * @type {(held: State, change: any) => State}
 */
function merged(held, change) {
  const { tools = held.tools, room = held.room, view } = change;
  const news = change.rev === held?.rev ? [] : change.news;
  const { game = held.view.game, history = [...held.view.history, ...news].slice(-HISTORY_LINES) } = view;
  return { ...change, tools, room, view: { ...view, game, history } };
}
