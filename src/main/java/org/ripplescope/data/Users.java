package org.ripplescope.data;

/** The accounts of a dataset. Every other table names a user by their row here. */
public record Users(Texts id, Texts name, Extras extras) {
  public static Users of(Texts ids) {
    return new Users(ids, Texts.missing(ids.size()), Extras.NONE);
  }

  public int size() {
    return id.size();
  }

  /** The display name, or the id where there is none. */
  public String label(int user) {
    return name.has(user) ? name.get(user) : id.get(user);
  }

  /** The label of each of these rows. */
  public Texts labels(int[] rows) {
    return Texts.generate(rows.length, i -> label(rows[i]));
  }
}
