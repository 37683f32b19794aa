// What the Minefield specs share.

export const cell = (page, square) => page.locator(`.table [data-cell="${square}"]`);
