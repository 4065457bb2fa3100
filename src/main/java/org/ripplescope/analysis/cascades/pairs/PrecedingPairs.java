package org.ripplescope.analysis.cascades.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.analysis.cascades.CascadeData;
import org.ripplescope.analysis.cascades.TimeScale;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Ints;
import org.ripplescope.math.Buckets;
import org.ripplescope.math.Sorted;
import org.ripplescope.task.Message;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;

/**
 * Finds who came before whom. Pairs grow with the square of a cascade's length, so where they would
 * pass a budget, a member meets only the root and those within a reach of positions. Further apart,
 * two members count as not having been in the cascade together.
 */
final class PrecedingPairs {
  private static final long MOST_CHANCES = 16_000_000;
  private static final int LEAST_REACH = 4;
  private static final int BLOCKS = 64;

  private final CascadeData data;
  private final Cascades cascades;
  private final TimeScale scale;
  private final HazardKernel kernel;
  private final boolean useParents;
  private final int reach;
  private final Buckets eventsByUser;
  private final int[] cascadeOf;

  /** For each event, the hazard that it puts on somebody who stays out until the end. */
  private final double[] fullExposure;

  private final double[] userExposure;

  /** With {@code useParents}, a repost whose parent is known has that one source. */
  PrecedingPairs(CascadeData data, TimeScale scale, HazardKernel kernel, boolean useParents) {
    this.data = data;
    this.scale = scale;
    this.kernel = kernel;
    this.useParents = useParents;
    cascades = data.cascades();
    int longest = IntStream.range(0, cascades.count()).map(cascades::size).max().orElseThrow();
    int affordable = Sorted.count(1, longest, places -> chances(places) <= MOST_CHANCES);
    reach = affordable >= longest - 1 ? Integer.MAX_VALUE : Math.max(LEAST_REACH, affordable);
    eventsByUser = new Buckets(data.userCount(), cascades.events(), cascades::user, event -> event);
    cascadeOf = new int[cascades.events()];
    fullExposure = new double[cascades.events()];
    userExposure = new double[data.userCount()];
    for (int c = 0; c < cascades.count(); c++) {
      double end = scale.end(data, c);
      for (int event = cascades.start(c); event < cascades.end(c); event++) {

        cascadeOf[event] = c;
        fullExposure[event] = kernel.exposure((end - cascades.time(event)) / scale.unit());
        userExposure[cascades.user(event)] += fullExposure[event];
      }
    }
  }

  /** The bytes of a fit that keeps only the links. */
  static double memory(Sizes sizes) {
    double linkPerPair = 13;
    return memory(sizes, false, 0, linkPerPair);
  }

  /** The bytes of a fit that keeps so many for each chance and for each distinct pair of users. */
  static double memory(Sizes sizes, boolean useParents, double perChance, double perPair) {
    double open = useParents ? sizes.parentless() / Math.max(1, sizes.interactions()) : 1;
    double chances = sizes.interactions() + open * Math.min(sizes.meetings(), MOST_CHANCES);
    double possible = sizes.users() * sizes.users();
    double pairs = -possible * Math.expm1(-chances / possible);
    double linkArrays = 150 * sizes.users();
    return CascadeData.memory(sizes) + linkArrays + perChance * chances + perPair * pairs;
  }

  private long chances(int places) {
    long chances = 0;
    for (int c = 0; c < cascades.count(); c++) {
      long near = Math.min(places, cascades.size(c));
      chances += near * (near - 1) / 2 + (cascades.size(c) - near) * near;
    }
    return chances;
  }

  int appearances(int user) {
    return eventsByUser.size(user);
  }

  /** The hazard that a user would put on somebody who never joins, at a rate of one. */
  double exposure(int user) {
    return userExposure[user];
  }

  /** The result of {@code solver} for the inflow of each user. */
  <T> List<T> solve(Function<IncomingEvidence, T> solver, Progress progress) {
    progress.stage(Message.of("pairs.stage"));
    int users = data.userCount();

    List<List<T>> blocks =
        Parallel.map(
            BLOCKS,
            block -> {
              Scan scan = new Scan();
              List<T> results = new ArrayList<>();
              for (int user = block; user < users; user += BLOCKS) {
                progress.checkCancelled();
                results.add(solver.apply(scan.inflow(user)));
              }
              return results;
            },
            progress);
    return IntStream.range(0, users).mapToObj(u -> blocks.get(u % BLOCKS).get(u / BLOCKS)).toList();
  }

  /** A model with these links, one set for each user. */
  PairModel model(List<Links> incoming, PairModel.Combination combination, Progress progress) {
    return new PairModel(
        data.oneClass().coverage(),
        scale,
        kernel,
        combination,
        reach,
        PairTable.of(incoming, progress));
  }

  /** Gathers one inflow after another. Belongs to one thread. */
  private final class Scan {
    /** For each user, one more than their place among the sources; zero for the others. */
    private final int[] places = new int[data.userCount()];

    private final IntArrayList sources = new IntArrayList();

    IncomingEvidence inflow(int user) {
      sources.clear();
      int[] events = eventsByUser.of(user);
      int[] reposts = Arrays.stream(events).filter(e -> e > root(e)).toArray();
      IntArrayList counts = new IntArrayList(List.of(0));
      for (int event : reposts) {
        forEachCause(event, cause -> count(cascades.user(cause), counts));
      }
      int[] first = counts.toIntArray();
      for (int source = 1; source < first.length; source++) {
        first[source] += first[source - 1];
      }
      int count = sources.size();
      IncomingEvidence inflow =
          new IncomingEvidence(
              user,
              reposts.length,
              sources.toIntArray(),
              new int[count],
              new double[count],
              first,
              new int[first[count]],
              new float[first[count]]);
      fillChances(inflow, reposts);
      fillExposures(inflow, events);
      sources.forEach((int source) -> places[source] = 0);
      return inflow;
    }

    private void count(int source, IntArrayList counts) {
      if (places[source] == 0) {
        sources.add(source);
        counts.add(0);
        places[source] = sources.size();
      }
      counts.elements()[places[source]]++;
    }

    private void fillChances(IncomingEvidence inflow, int[] reposts) {
      int[] next = inflow.firstChance().clone();
      for (int r = 0; r < reposts.length; r++) {
        int repost = r;
        forEachCause(
            reposts[r],
            cause -> {
              int chance = next[places[cascades.user(cause)] - 1]++;
              inflow.repost()[chance] = repost;
              inflow.hazard()[chance] = (float) kernel.hazard(delay(cause, reposts[repost]));
            });
      }
    }

    /** Starts as if the user had never joined, and takes off what joining spared them. */
    private void fillExposures(IncomingEvidence inflow, int[] events) {
      double[] exposures = inflow.exposures();
      Arrays.setAll(exposures, source -> userExposure[inflow.sources()[source]]);
      for (int event : events) {
        forEachNeighbour(
            event,
            cascades.end(cascadeOf[event]),
            other -> {
              int source = places[cascades.user(other)] - 1;
              if (source >= 0) {
                double withstood = other < event ? kernel.exposure(delay(other, event)) : 0;
                exposures[source] =
                    Math.max(0, exposures[source] - fullExposure[other] + withstood);
                inflow.together()[source]++;
              }
            });
      }
    }
  }

  private int root(int event) {
    return cascades.start(cascadeOf[event]);
  }

  private double delay(int from, int to) {
    return (cascades.time(to) - cascades.time(from)) / scale.unit();
  }

  private void forEachCause(int event, IntConsumer action) {
    if (useParents && cascades.parent(event) != Ints.MISSING) {
      action.accept(root(event) + cascades.parent(event));
    } else {
      forEachNeighbour(event, event, action);
    }
  }

  /** The root and the events within reach, short of {@code end}. */
  private void forEachNeighbour(int event, int end, IntConsumer action) {
    action.accept(root(event));
    int last = (int) Math.min(end - 1, (long) event + reach);
    for (int other = Math.max(root(event) + 1, event - reach); other <= last; other++) {
      action.accept(other);
    }
  }
}
