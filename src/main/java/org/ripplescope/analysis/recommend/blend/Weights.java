package org.ripplescope.analysis.recommend.blend;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ripplescope.analysis.ModelState;
import org.ripplescope.analysis.recommend.Cue;
import org.ripplescope.analysis.recommend.signals.Shortlist;
import org.ripplescope.analysis.recommend.signals.SignalSet;
import org.ripplescope.analysis.recommend.signals.SignalSum;
import org.ripplescope.data.Texts;
import org.ripplescope.task.Names;

/**
 * The weights of one blend.
 *
 * @param ages those for old items, then those for new ones
 * @param newOffset what makes new posts take their due share of one list
 */
record Weights(List<Cue> cues, List<Part> ages, double newOffset) implements SignalSum.Formula {
  /** How many items each signal names on each shelf. */
  static final int SHORTLIST = 60;

  /** Scores are roughly logs of chances, so none comes near this. */
  private static final double FRONT = 100;

  /**
   * The weights for one age.
   *
   * @param terms {@link SignalTerms#COUNT} for each cue
   * @param shrinkage from 0, as learned, to 1, all equal
   * @param cases the validation users that they were learned from
   */
  record Part(double[] terms, double shrinkage, int cases) {
    /** A scale at which the sum of the signals is roughly a log of chances. */
    private static final double USUAL = 2;

    static Part equal(Age age, List<Cue> cues) {
      double[] terms = new double[SignalTerms.COUNT * cues.size()];
      for (int signal : age.signals(cues)) {
        terms[SignalTerms.COUNT * signal] = USUAL;
      }
      return new Part(terms, 1, 0);
    }
  }

  static Weights equal(List<Cue> cues) {
    return new Weights(cues, Stream.of(Age.values()).map(a -> Part.equal(a, cues)).toList(), 0);
  }

  SignalSum mixer(SignalSet signalSet, boolean freshFirst) {
    return new SignalSum(
        signalSet, over(signalSet.cues()), SHORTLIST, newOffset, freshFirst ? FRONT : 0);
  }

  /** The same weights for other signals; one that validation did not have gets none. */
  Weights over(List<Cue> others) {
    List<Part> moved = new ArrayList<>();
    for (Part part : ages) {
      double[] terms = new double[SignalTerms.COUNT * others.size()];
      for (int s = 0; s < others.size(); s++) {
        int known = cues.indexOf(others.get(s));
        if (known >= 0) {
          System.arraycopy(
              part.terms,
              SignalTerms.COUNT * known,
              terms,
              SignalTerms.COUNT * s,
              SignalTerms.COUNT);
        }
      }
      moved.add(new Part(terms, part.shrinkage, part.cases));
    }
    return new Weights(others, moved, newOffset);
  }

  @Override
  public void add(Shortlist list, int signal, double[] scores) {
    SignalTerms terms = SignalTerms.of(list, signal);
    for (Age age : Age.values()) {
      terms.add(
          ages.get(age.ordinal()).terms,
          SignalTerms.COUNT * signal,
          age.from(list),
          age.to(list),
          scores);
    }
  }

  ModelState state() {
    ModelState state =
        ModelState.empty(1)
            .with("cues", Texts.of(cues.stream().map(Names::of).toList()))
            .with("new-offset", newOffset);
    for (Age age : Age.values()) {
      Part part = ages.get(age.ordinal());
      state =
          state.with(
              Names.of(age),
              ModelState.empty(1)
                  .with("terms", part.terms)
                  .with("shrinkage", part.shrinkage)
                  .with("cases", part.cases));
    }
    return state;
  }

  static Weights restore(ModelState state) {
    return new Weights(
        state.texts("cues").stream().map(id -> Names.find(Cue.class, id).orElseThrow()).toList(),
        Stream.of(Age.values())
            .map(age -> state.part(Names.of(age)))
            .map(p -> new Part(p.doubles("terms"), p.number("shrinkage"), (int) p.number("cases")))
            .toList(),
        state.number("new-offset"));
  }
}
