package org.ripplescope.ingest.draft;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.BitSet;
import java.util.Locale;
import java.util.stream.IntStream;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;

/**
 * The users so far. Someone known only by a nickname has it as both id and name, and merges at the
 * end into the one user with an id who goes by it.
 */
public final class UserDraft {
  private static final int SHARED_NAME = -2;

  private final IdTable ids = new IdTable();
  private final TextColumn names = new TextColumn();
  private final FurtherColumns further = new FurtherColumns();
  private final Object2IntOpenHashMap<String> byName = new Object2IntOpenHashMap<>();
  private final BitSet nameOnly = new BitSet();
  private final BitSet pinned = new BitSet();
  private final BitSet isListed = new BitSet();
  private final IntArrayList listed = new IntArrayList();

  UserDraft() {
    byName.defaultReturnValue(Ints.MISSING);
  }

  /** Whether a nickname is like {@code 青***站}, which many people share. */
  public static boolean isMasked(String name) {
    return name.indexOf('*') >= 0;
  }

  /** The row of the user with this id, or else this nickname; missing if both are empty. */
  public int add(String id, String name) {
    if (id.isEmpty()) {
      return name.isEmpty() || isMasked(name) ? Ints.MISSING : named(name);
    }
    int user = ids.add(id);
    if (!name.isEmpty() && !name.equals(id)) {
      nameOnly.clear(user);
      names.fill(user, name);
      if (!isMasked(name)) {
        byName.mergeInt(name.toLowerCase(Locale.ROOT), user, (a, b) -> a == b ? a : SHARED_NAME);
      }
    }
    return user;
  }

  /** As {@link #add} for a row of a users table, where a name equal to the id marks a nickname. */
  public int addListed(String id, String name) {
    int user = add(id, name);
    if (name.equals(id) && names.fill(user, name)) {
      nameOnly.set(user);
    }
    return user;
  }

  /** Returns whether no users table had this user before. Listed users come first. */
  public boolean list(int user) {
    boolean fresh = !isListed.get(user);
    isListed.set(user);
    return fresh && listed.add(user);
  }

  public boolean isListed(String id) {
    return ids.find(id) != Ints.MISSING && isListed.get(ids.find(id));
  }

  /** Lets a user who is known only by a nickname merge into the one with this id. */
  public void identify(int user, String id) {
    if (nameOnly.get(user)) {
      add(id, ids.get(user));
    }
  }

  /** Whether this id or nickname means that user, as far as is known now. */
  public boolean is(int user, String id, String name) {
    return id.isEmpty()
        ? ids.find(name) == user || byName.getInt(name.toLowerCase(Locale.ROOT)) == user
        : ids.find(id) == user || (nameOnly.get(user) && ids.find(name) == user);
  }

  /** The row that this id, or else this nickname, has so far; missing if it has none. */
  public int find(String id, String name) {
    int user = ids.find(id.isEmpty() ? name : id);
    return user == Ints.MISSING && id.isEmpty()
        ? Math.max(Ints.MISSING, byName.getInt(name.toLowerCase(Locale.ROOT)))
        : user;
  }

  public FurtherColumns further() {
    return further;
  }

  private int named(String name) {
    int known = ids.size();
    int user = ids.add(name);
    if (user == known) {
      nameOnly.set(user);
      names.fill(user, name);
    }
    return user;
  }

  /** Keeps a user from being merged, because the follows hold each pair once. */
  void pin(int user) {
    pinned.set(user);
  }

  void copy(Users users) {
    for (int user = 0; user < users.size(); user++) {
      list(addListed(users.id().get(user), users.name().get(user)));
    }
    further.copy(users.extras());
  }

  Renumbering renumber() {
    int[] same = IntStream.range(0, ids.size()).toArray();
    nameOnly.stream()
        .forEach(
            user -> {
              String name = ids.get(user).toLowerCase(Locale.ROOT);
              int owner = byName.getInt(name);
              if (owner == Ints.MISSING
                  && !isListed.get(user)
                  && ids.find(name) >= 0
                  && !hasOtherName(ids.find(name))) {
                // Where handles are the ids they are in lower case, which a text need not keep to.
                owner = ids.find(name);
              }
              same[user] = owner >= 0 && !pinned.get(user) ? owner : user;
            });
    return Renumbering.of(same, listed);
  }

  private boolean hasOtherName(int user) {
    return !names.get(user).isEmpty() && !names.get(user).equals(ids.get(user));
  }

  Users build(Renumbering users) {
    int[] order = users.order();
    return new Users(
        ids.select(order.length, row -> order[row]), names.build(order), further.build(order));
  }
}
