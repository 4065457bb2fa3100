package org.ripplescope.lesson;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.alignment.CandidateRanking;
import org.ripplescope.analysis.alignment.NetworkPair;
import org.ripplescope.analysis.alignment.Pairs;
import org.ripplescope.analysis.alignment.search.SharedNeighbours;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Ints;
import org.ripplescope.lesson.ToyFrame.Equation;
import org.ripplescope.lesson.ToyFrame.Reading;
import org.ripplescope.math.SparseVector;
import org.ripplescope.report.Network;
import org.ripplescope.task.Message;

/**
 * Two toy networks, matched by shared anchored neighbours. Each round accepts the best pair in
 * which both accounts prefer each other to all else, and that pair then counts as an anchor.
 */
final class Matching {
  static final int PEOPLE = 7;

  /** Two friends. */
  record Tie(int one, int other) {}

  /** The friendships of A; B lacks the last ones first, and Gus has the first three. */
  static final List<Tie> TIES =
      List.of(
          new Tie(1, 6),
          new Tie(4, 6),
          new Tie(5, 6),
          new Tie(0, 2),
          new Tie(0, 3),
          new Tie(2, 3),
          new Tie(1, 4),
          new Tie(2, 4),
          new Tie(3, 5),
          new Tie(4, 5),
          new Tie(1, 2),
          new Tie(3, 4));

  private static final String RULE = "s_{ab} = ÷{c_{ab}}{√{n_a n_b}}";
  private static final int LISTED = 4;
  private static final double SECOND_NETWORK = 6;
  private static final double[][] PLACES = {
    {-0.4, 4.9}, {3, 4.9}, {1.2, 3.7}, {-0.4, 2.6}, {1.8, 1.8}, {0.8, 0.1}, {3.2, 0.7}
  };

  /** Numbers that say nothing of who is who. */
  private static final List<String> HANDLES = List.of("#4", "#7", "#2", "#6", "#1", "#5", "#3");

  private final List<Tie> second;
  private final int anchors;
  private final int stranger;
  private final NetworkPair networks;
  private final int[] partner = Ints.missing(PEOPLE).toArray();

  private record Pair(int a, int b, double score, boolean clear) {}

  /**
   * The first {@code anchors} people are known. A person has the same row in both networks.
   *
   * @param stranger the row at which B has somebody else; missing for none
   */
  Matching(List<Tie> second, int anchors, int stranger) {
    this.second = second;
    this.anchors = anchors;
    this.stranger = stranger;
    networks = NetworkPair.of(Inputs.of(dataset(TIES), dataset(second)));
    IntStream.range(0, anchors).forEach(person -> partner[person] = person);
  }

  /**
   * The state after some rounds, with the scores of the last, or of the first if none has run.
   * Where an account is clicked, only its pairs are listed.
   */
  ToyFrame after(ToyState dials, double threshold) {
    int rounds = dials.step();
    int account = dials.focus(0, 2 * PEOPLE, Ints.MISSING);
    for (int round = 1; ; round++) {
      List<Pair> pairs = candidates();
      if (pairs.isEmpty()) {
        return new ToyFrame(
            Message.of("lesson.alignment.step.done"),
            drawing(Optional.empty()),
            List.of(),
            Message.of("lesson.alignment.scores"),
            List.of());
      }
      Pair best = pairs.stream().filter(Pair::clear).findFirst().orElse(pairs.getFirst());
      Equation equation = equation(best);
      String outcome =
          rounds == 0 ? "start" : !best.clear ? "tied" : best.score < threshold ? "low" : "matched";
      if (outcome.equals("matched")) {
        partner[best.a] = best.b;
        outcome = mistaken(best.a, best.b) ? "wrong" : outcome;
      }
      if (round >= rounds) {
        return new ToyFrame(
            Message.of(
                "lesson.alignment.step." + outcome,
                ToyUsers.name(best.a),
                HANDLES.get(best.b),
                Formula.decimal(best.score)),
            drawing(Optional.of(best)),
            List.of(equation),
            Message.of("lesson.alignment.scores"),
            pairs.stream()
                .filter(
                    pair ->
                        account == Ints.MISSING || account == pair.a || account == PEOPLE + pair.b)
                .limit(LISTED)
                .map(pair -> new Reading(label(pair.a, pair.b), pair.score))
                .toList());
      }
    }
  }

  private static Dataset dataset(List<Tie> ties) {
    ToyData data = new ToyData(PEOPLE);
    ties.forEach(tie -> data.follow(tie.one, tie.other));
    return data.build();
  }

  private static Message label(int a, int b) {
    return Message.of("lesson.alignment.pair", ToyUsers.name(a), HANDLES.get(b));
  }

  /** The open pairs that share an anchored friend, the best first. */
  private List<Pair> candidates() {
    CandidateRanking ranking = SharedNeighbours.rank(networks, new Pairs(partner.clone(), PEOPLE));
    List<Pair> pairs = new ArrayList<>();
    for (int a = 0; a < PEOPLE; a++) {
      SparseVector list = ranking.forward().get(a);
      for (int place = 0; place < list.size(); place++) {
        int b = list.indices()[place];
        pairs.add(
            new Pair(
                a, b, list.values()[place], leads(list, b) && leads(ranking.backward().get(b), a)));
      }
    }
    pairs.sort(Comparator.comparingDouble(pair -> -pair.score));
    return pairs;
  }

  private static boolean leads(SparseVector list, int account) {
    return list.indices()[0] == account
        && (list.size() == 1 || list.values()[1] < list.values()[0]);
  }

  private Equation equation(Pair pair) {
    Pairs known = new Pairs(partner.clone(), PEOPLE);
    long ofA = networks.a().ties().successors(pair.a).filter(known::hasA).count();
    long ofB = networks.b().ties().successors(pair.b).filter(known::hasB).count();
    return Equation.of(
        "lesson.alignment.score",
        RULE,
        "s_{#,#} = ÷{#}{√{# × #}} = #",
        pair.score,
        ToyUsers.name(pair.a),
        HANDLES.get(pair.b),
        Math.round(pair.score * Math.sqrt((double) ofA * ofB)),
        ofA,
        ofB);
  }

  private Network drawing(Optional<Pair> judged) {
    ToyDrawing sketch =
        new ToyDrawing(
            List.of(
                Message.of("lesson.alignment.anchor"),
                Message.of("lesson.alignment.wrong"),
                Message.of("lesson.alignment.right"),
                Network.faint(Message.of("lesson.alignment.open"))),
            ToyDrawing.solid(Message.NONE),
            ToyDrawing.solid(Message.of("lesson.alignment.judged")));
    Pairs known = new Pairs(partner.clone(), PEOPLE);
    for (int a = 0; a < PEOPLE; a++) {
      sketch.node(ToyUsers.name(a), PLACES[a], 1, group(a, known.ofA(a)));
    }
    for (int b = 0; b < PEOPLE; b++) {
      sketch.node(
          known.hasB(b) ? label(known.ofB(b), b) : HANDLES.get(b),
          new double[] {PLACES[b][0] + SECOND_NETWORK, PLACES[b][1]},
          1,
          group(known.ofB(b), b));
    }
    for (int side = 0; side < 2; side++) {
      for (Tie tie : side == 0 ? TIES : second) {
        sketch.edge(side * PEOPLE + tie.one, side * PEOPLE + tie.other, 0);
        sketch.edge(side * PEOPLE + tie.other, side * PEOPLE + tie.one, 0);
      }
    }
    judged.ifPresent(pair -> sketch.edge(pair.a, PEOPLE + pair.b, 1, pair.score));
    return sketch.build();
  }

  private int group(int a, int b) {
    if (a == Ints.MISSING || b == Ints.MISSING) {
      return 3;
    }
    return a < anchors ? 0 : mistaken(a, b) ? 1 : 2;
  }

  private boolean mistaken(int a, int b) {
    return a != b || b == stranger;
  }
}
