package org.ripplescope.ui.alignment;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.alignment.AlignmentModel;
import org.ripplescope.analysis.alignment.AnchorTable;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.ReviewedMatches;
import org.ripplescope.data.Users;
import org.ripplescope.math.SparseVector;

/** A run's matches together with the decisions so far. Immutable, and free of JavaFX. */
record Review(Inputs inputs, int[] order, ReviewedMatches verdicts) {
  /** The candidates that are offered for an account. */
  private static final int OFFERED = 5;

  /** Which accounts are listed. */
  enum Filter {
    ALL,
    MATCHES,
    NO_MATCH,
    DECIDED
  }

  /** Which accounts come first. */
  enum Order {
    CONFIDENT,
    /** Those nearest to the threshold, where a decision changes the most. */
    UNCERTAIN,
    UNDECIDED
  }

  /**
   * One candidate of an account; the confidence is NaN for a pair that was decided before the run.
   */
  record Offer(int a, int b, double confidence) {}

  static Review of(ReviewedMatches verdicts, Inputs inputs) {
    AlignmentModel model = verdicts.model();
    int[] order =
        IntStream.concat(Arrays.stream(model.open()), Arrays.stream(model.accepted().accountsOfA()))
            .toArray();
    return new Review(model.own(inputs), order, verdicts);
  }

  Review with(AnchorTable table) {
    return new Review(inputs, order, ReviewedMatches.of(verdicts.model(), table));
  }

  Users usersA() {
    return inputs.dataset().users();
  }

  Users usersB() {
    return inputs.datasets().getLast().users();
  }

  int accepted() {
    return verdicts.accepted().size();
  }

  int rejected() {
    return verdicts.rejected().entries();
  }

  /** The accounts of A whose id or name holds the text. Among equals, the most confident first. */
  List<Integer> accounts(Filter filter, Order first, String text) {
    String sought = text.strip().toLowerCase(Locale.ROOT);
    return Arrays.stream(order)
        .filter(
            a ->
                switch (filter) {
                  case ALL -> true;
                  case MATCHES -> matched(a);
                  case NO_MATCH -> !matched(a);
                  case DECIDED -> decided(a);
                })
        .filter(
            a ->
                sought.isEmpty()
                    || (usersA().id().get(a) + "\n" + usersA().label(a))
                        .toLowerCase(Locale.ROOT)
                        .contains(sought))
        .boxed()
        .sorted(Comparator.comparingDouble(a -> place(first, a)))
        .toList();
  }

  private double place(Order first, int a) {
    AlignmentModel model = verdicts.model();
    return switch (first) {
      case CONFIDENT -> 0;
      case UNCERTAIN -> decided(a) ? 2 : Math.abs(model.confidence(a) - model.threshold());
      case UNDECIDED -> decided(a) ? 1 : 0;
    };
  }

  private boolean decided(int a) {
    return verdicts.accepted().hasA(a) || verdicts.rejected().length(a) > 0;
  }

  private boolean matched(int a) {
    return verdicts.matches().hasA(a) || verdicts.accepted().hasA(a);
  }

  /** The best candidates, and any other on which there is a decision. */
  List<Offer> offers(int a) {
    SparseVector list = verdicts.model().confidences().get(a);
    return Arrays.stream(verdicts.candidates(a, OFFERED))
        .mapToObj(
            b -> {
              int place = CandidateRanking.place(list, b);
              return new Offer(a, b, place < 0 ? Double.NaN : list.values()[place]);
            })
        .toList();
  }

  /** The candidate that stands for an account: the accepted one, or else the best. */
  Optional<Offer> leading(int a) {
    List<Offer> offers = offers(a);
    return offers.stream()
        .filter(offer -> status(offer) == ReviewedMatches.Verdict.ACCEPTED)
        .findFirst()
        .or(() -> offers.stream().findFirst());
  }

  ReviewedMatches.Verdict status(Offer offer) {
    return verdicts.of(offer.a, offer.b);
  }
}
