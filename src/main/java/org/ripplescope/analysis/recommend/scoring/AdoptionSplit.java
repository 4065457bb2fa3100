package org.ripplescope.analysis.recommend.scoring;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.ripplescope.analysis.recommend.feed.Adoptions;
import org.ripplescope.analysis.recommend.feed.Friendships;
import org.ripplescope.analysis.recommend.feed.RowHiding;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Texts;
import org.ripplescope.evaluation.Partition;
import org.ripplescope.evaluation.Split;
import org.ripplescope.math.Bits;
import org.ripplescope.task.InputException;

/**
 * The parts that a split gives to adoptions and to follows.
 *
 * @param hidden what training does not see
 * @param validation the pairs that are set aside for tuning
 * @param testPairs the hidden pairs that are scored
 * @param testFollows the hidden follows that are scored
 */
record AdoptionSplit(RowHiding hidden, BitSet validation, BitSet testPairs, BitSet testFollows) {
  /** The divisions of a split, each made when it is asked for. */
  static List<Supplier<AdoptionSplit>> of(
      Dataset data, Adoptions adoptions, Split split, long seed) {
    Optional<List<Partition>> follows =
        split instanceof Split.ByColumn(String name)
                && data.follows().extras().find(name).isPresent()
            ? Optional.of(
                Partition.of(
                    split,
                    Doubles.missing(data.follows().size()),
                    data.clock(),
                    data.follows().extras()::find,
                    seed))
            : Optional.empty();
    if (split instanceof Split.ByColumn(String name)
        && follows.isPresent()
        && column(data, adoptions, name).isEmpty()) {
      Partition all =
          Partition.byTime(Doubles.generate(adoptions.size(), _ -> 0), 1, Double.POSITIVE_INFINITY);
      return follows.get().stream()
          .<Supplier<AdoptionSplit>>map(part -> () -> byColumn(data, adoptions, all, part))
          .toList();
    }
    List<Partition> pairs =
        Partition.of(
            split,
            Doubles.generate(adoptions.size(), adoptions::time),
            data.clock(),
            name -> column(data, adoptions, name),
            seed);
    if (follows.isPresent() && follows.get().size() != pairs.size()) {
      throw InputException.of("recommend.split.differs", split);
    }
    List<Supplier<AdoptionSplit>> divisions = new ArrayList<>();
    for (int i = 0; i < pairs.size(); i++) {
      int fold = i;
      Partition part = pairs.get(fold);
      divisions.add(
          () -> {
            if (follows.isPresent()) {
              return byColumn(data, adoptions, part, follows.get().get(fold));
            }
            BitSet tested =
                split instanceof Split.Folds(int count)
                    ? Friendships.part(data, fold, count, seed)
                    : Friendships.madeFrom(data, part.cut());
            return of(data, adoptions, part, tested, tested);
          });
    }
    return divisions;
  }

  private static AdoptionSplit byColumn(
      Dataset data, Adoptions adoptions, Partition pairs, Partition follows) {
    BitSet hidden =
        Friendships.bothWays(data, Bits.except(data.follows().size(), follows.visible()));
    return of(data, adoptions, pairs, hidden, Bits.of(follows.test()));
  }

  static AdoptionSplit of(
      Dataset data,
      Adoptions adoptions,
      Partition pairs,
      BitSet hiddenFollows,
      BitSet testFollows) {
    BitSet hidden = Bits.except(adoptions.size(), pairs.visible());
    return new AdoptionSplit(
        new RowHiding(data, adoptions, hidden, hiddenFollows, pairs.cut()),
        Bits.of(pairs.valid()),
        Bits.of(pairs.test()),
        testFollows);
  }

  /** The same with the validation pairs hidden too, as published 8:1:1 splits have it. */
  AdoptionSplit withoutValidation() {
    BitSet pairs = (BitSet) validation.clone();
    pairs.or(hidden.pairs());
    return new AdoptionSplit(
        new RowHiding(hidden.data(), hidden.adoptions(), pairs, hidden.follows(), hidden.cut()),
        validation,
        testPairs,
        testFollows);
  }

  /** A column of the interactions, by each pair's earliest row, or else one of the posts. */
  private static Optional<Texts> column(Dataset data, Adoptions adoptions, String name) {

    return data.interactions()
        .extras()
        .find(name)
        .map(cells -> Texts.generate(adoptions.size(), pair -> cells.get(adoptions.row(pair))))
        .or(
            () ->
                data.posts()
                    .extras()
                    .find(name)
                    .map(
                        cells ->
                            Texts.generate(adoptions.size(), p -> cells.get(adoptions.post(p)))));
  }
}
