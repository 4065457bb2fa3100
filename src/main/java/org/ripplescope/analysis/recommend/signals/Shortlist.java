package org.ripplescope.analysis.recommend.signals;

/**
 * The candidates for one user, with what each signal says about them.
 *
 * @param items ascending
 * @param old how many of the items are on the first shelf
 * @param values for each signal, its value for each item
 * @param peaks for each signal, its largest value for anything that the user may be offered
 * @param experience the size of the user's history
 */
public record Shortlist(
    int user, int[] items, int old, float[][] values, float[] peaks, int experience) {
  public int size() {
    return items.length;
  }

  /** For somebody who keeps the values in another form. */
  public Shortlist withoutValues() {
    return new Shortlist(user, items, old, new float[0][], peaks, experience);
  }
}
