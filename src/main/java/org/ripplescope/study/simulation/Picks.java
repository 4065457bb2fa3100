package org.ripplescope.study.simulation;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.ripplescope.graph.Graph;
import org.ripplescope.spread.Scenario;

/** Who is seeded, who is removed and which ties are cut. Nobody is both seeded and removed. */
public record Picks(Set<Integer> seeds, Set<Integer> removed, Set<Tie> cut) {
  public static final Picks NONE = new Picks(Set.of(), Set.of(), Set.of());

  public Picks {
    seeds = Set.copyOf(seeds);
    removed = Set.copyOf(removed);
    cut = Set.copyOf(cut);
  }

  static Picks of(Scenario scenario) {
    return NONE.seeding(scenario.seeds()).removing(scenario.removed().stream().toArray());
  }

  /** With these seeds in place of the present ones. */
  public Picks seeding(int... users) {
    Set<Integer> chosen = Arrays.stream(users).boxed().collect(Collectors.toSet());
    return new Picks(chosen, except(removed, chosen), cut);
  }

  /** With these users removed too. */
  public Picks removing(int... users) {
    Set<Integer> all = new HashSet<>(removed);
    Arrays.stream(users).forEach(all::add);
    return new Picks(except(seeds, all), all, cut);
  }

  public Picks cutting(Set<Tie> ties) {
    return new Picks(seeds, removed, ties);
  }

  public Picks togglingSeed(int user) {
    return new Picks(toggled(seeds, user), except(removed, Set.of(user)), cut);
  }

  public Picks togglingRemoved(int user) {
    return new Picks(except(seeds, Set.of(user)), toggled(removed, user), cut);
  }

  public Picks togglingCut(Tie tie) {
    return cutting(toggled(cut, tie));
  }

  /** For a changed network. {@code row} gives each user's new row, or a negative number. */
  public Picks within(Graph ties, IntUnaryOperator row) {
    UnaryOperator<Set<Integer>> moved =
        users ->
            users.stream()
                .map(row::applyAsInt)
                .filter(user -> user >= 0 && user < ties.nodes())
                .collect(Collectors.toSet());
    return new Picks(
        moved.apply(seeds),
        moved.apply(removed),
        cut.stream()
            .map(tie -> Tie.between(row.applyAsInt(tie.one()), row.applyAsInt(tie.other())))
            .filter(tie -> tie.one() >= 0 && tie.other() < ties.nodes())
            .filter(
                tie ->
                    ties.find(tie.one(), tie.other()) >= 0
                        || ties.find(tie.other(), tie.one()) >= 0)
            .collect(Collectors.toSet()));
  }

  public static int[] rows(Set<Integer> users) {
    return users.stream().mapToInt(Integer::intValue).sorted().toArray();
  }

  private static <T> Set<T> toggled(Set<T> set, T member) {
    Set<T> changed = new HashSet<>(set);
    if (!changed.remove(member)) {
      changed.add(member);
    }
    return changed;
  }

  private static Set<Integer> except(Set<Integer> set, Set<Integer> others) {
    return set.stream().filter(user -> !others.contains(user)).collect(Collectors.toSet());
  }
}
