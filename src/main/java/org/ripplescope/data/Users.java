package org.ripplescope.data;

/** The accounts of a dataset. Every other table names a user by their row here. */
public record Users(Texts id, Texts name, Extras extras) {
  public static Users of(Texts ids) {
    return of(ids, Texts.missing(ids.size()));
  }

  public static Users of(Texts ids, Texts names) {
    return new Users(ids, names, Extras.NONE);
  }

  /** The given rows, in the given order. */
  public Users select(int[] rows) {
    return new Users(id.select(rows), name.select(rows), extras.select(rows));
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
