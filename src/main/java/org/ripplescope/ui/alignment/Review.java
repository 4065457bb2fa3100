package org.ripplescope.ui.alignment;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.Anchors;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.data.IdIndex;
import org.ripplescope.data.Ints;
import org.ripplescope.data.Users;
import org.ripplescope.math.SparseVector;

/** A run's matches together with the decisions so far. Immutable, and free of JavaFX. */
final class Review {
  /** The candidates that are offered for an account. */
  private static final int OFFERED = 5;

  /** Where an account stands, or one of its candidates. */
  enum Status {
    MATCH,
    NO_MATCH,
    ACCEPTED,
    REJECTED,
    TAKEN
  }

  /** Which accounts are listed. */
  enum Filter {
    ALL,
    MATCHES,
    NO_MATCH,
    DECIDED
  }

  /**
   * One candidate of an account; the confidence is NaN for a pair that was decided before the run.
   */
  record Offer(int a, int b, double confidence) {}

  private final AlignmentModel model;
  private final Inputs inputs;
  private final Pairs matches;
  private final int[] order;
  private final Anchors decided;

  private Review(AlignmentModel model, Inputs inputs, Pairs matches, int[] order, Anchors decided) {
    this.model = model;
    this.inputs = inputs;
    this.matches = matches;
    this.order = order;
    this.decided = decided;
  }

  static Review of(AlignmentModel model, Inputs inputs, AnchorTable table) {
    int[] order =
        IntStream.concat(Arrays.stream(model.open()), Arrays.stream(model.accepted().accountsOfA()))
            .toArray();
    return new Review(model, model.own(inputs), model.matches(), order, decisions(model, table));
  }

  Review with(AnchorTable table) {
    return new Review(model, inputs, matches, order, decisions(model, table));
  }

  private static Anchors decisions(AlignmentModel model, AnchorTable table) {
    int[] a = new IdIndex(model.idsA()).findAll(table.a());
    int[] b = new IdIndex(model.idsB()).findAll(table.b());
    return Anchors.of(
        table.select(row -> a[row] != Ints.MISSING && b[row] != Ints.MISSING),
        model.idsA(),
        model.idsB());
  }

  Users usersA() {
    return inputs.dataset().users();
  }

  Users usersB() {
    return inputs.datasets().getLast().users();
  }

  int accepted() {
    return decided.accepted().size();
  }

  int rejected() {
    return decided.rejected().entries();
  }

  /** The accounts of A whose id or name holds the text, the most confident first. */
  List<Integer> accounts(Filter filter, String text) {
    String sought = text.strip().toLowerCase(Locale.ROOT);
    return Arrays.stream(order)
        .filter(
            a ->
                switch (filter) {
                  case ALL -> true;
                  case MATCHES -> matches.hasA(a);
                  case NO_MATCH -> !matches.hasA(a) && !model.accepted().hasA(a);
                  case DECIDED -> decided.accepted().hasA(a) || decided.rejected().length(a) > 0;
                })
        .filter(
            a ->
                sought.isEmpty()
                    || (usersA().id().get(a) + "\n" + usersA().label(a))
                        .toLowerCase(Locale.ROOT)
                        .contains(sought))
        .boxed()
        .toList();
  }

  /** The best candidates, and any other on which there is a decision. */
  List<Offer> offers(int a) {
    SparseVector list = model.confidences().get(a);
    Map<Integer, Offer> offers = new LinkedHashMap<>();
    for (int place = 0; place < Math.min(OFFERED, list.size()); place++) {
      offers.put(list.indices()[place], new Offer(a, list.indices()[place], list.values()[place]));
    }
    IntStream.concat(
            IntStream.of(model.accepted().ofA(a), decided.accepted().ofA(a)),
            Arrays.stream(decided.rejected().row(a).indices()))
        .filter(b -> b != Ints.MISSING)
        .forEach(b -> offers.putIfAbsent(b, new Offer(a, b, Double.NaN)));
    return List.copyOf(offers.values());
  }

  /** The candidate that stands for an account: the accepted one, or else the best. */
  Optional<Offer> leading(int a) {
    List<Offer> offers = offers(a);
    return offers.stream()
        .filter(offer -> status(offer) == Status.ACCEPTED)
        .findFirst()
        .or(() -> offers.stream().findFirst());
  }

  Status status(Offer offer) {
    if (decided.accepted().ofA(offer.a) == offer.b) {
      return Status.ACCEPTED;
    }
    if (decided.rejected().has(offer.a, offer.b)) {
      return Status.REJECTED;
    }
    if (decided.accepted().hasB(offer.b)) {
      return Status.TAKEN;
    }
    return matches.ofA(offer.a) == offer.b && !decided.accepted().hasA(offer.a)
        ? Status.MATCH
        : Status.NO_MATCH;
  }
}
