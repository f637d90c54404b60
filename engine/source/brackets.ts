/** The offsets of the brackets that are never closed, and of those that were never opened. */
export function unmatchedBrackets(text: string): [number[], number[]] {
  const [unclosed, unopened]: [number[], number[]] = [[], []];
  const tokens = /"(?:[^"\\\n]|\\.)*"|(?<!\w)'[^'\n]*'|(?<!\S)#.*|[[\]{}]/g;
  for (const { 0: token, index } of text.matchAll(tokens)) {
    if (token === '[' || token === '{') unclosed.push(index);
    else if ((token === ']' || token === '}') && unclosed.pop() === undefined) unopened.push(index);
  }
  return [unclosed, unopened];
}
