package org.ripplescope.analysis.cascades;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.collections4.map.AbstractReferenceMap.ReferenceStrength;
import org.apache.commons.collections4.map.ReferenceIdentityMap;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.Sizes;
import org.ripplescope.data.Cascades;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Ints;
import org.ripplescope.option.Options;
import org.ripplescope.task.InputException;

/**
 * What a cascade method learns from.
 *
 * @param cascades those with two or more users, validation cascades among them; never none
 * @param sentiments for each cascade the ordinal of its sentiment under the options, or missing
 * @param lastTime the time of the last event: nothing is known about what came after it
 */
public record CascadeData(
    Dataset dataset,
    Cascades cascades,
    Ints sentiments,
    SentimentClasses classes,
    double lastTime) {

  /** A run asks for the cascades of its dataset several times, and building them takes long. */
  private static final Map<Dataset, Cascades> USABLE =
      Collections.synchronizedMap(
          new ReferenceIdentityMap<>(ReferenceStrength.WEAK, ReferenceStrength.SOFT));

  public static CascadeData of(Inputs inputs, Options options, long seed) {
    Dataset dataset = inputs.dataset();
    Cascades cascades = usable(dataset);
    if (cascades.count() == 0) {
      throw InputException.of("cascades.lack");
    }
    int[] labels = CascadeLabels.of(dataset, cascades, options, seed);
    return new CascadeData(
        dataset, cascades, Ints.of(labels), SentimentClasses.of(labels), cascades.lastTime());
  }

  /** What a model was fitted on, under the labels and classes that it used. */
  public static CascadeData labelled(Inputs inputs, Ints sentiments, SentimentClasses classes) {
    CascadeData plain = of(inputs, Options.DEFAULTS, 0);
    return new CascadeData(plain.dataset, plain.cascades, sentiments, classes, plain.lastTime);
  }

  /** The bytes that it takes to build. */
  public static double memory(Sizes sizes) {
    double cascades = 50 * sizes.events();
    double userTables = 40 * sizes.users();
    return cascades + userTables;
  }

  /**
   * The cascades in which somebody followed the first user. They go by their post's id, with
   * numbers in order, so that no seeded step depends on the order of the rows.
   */
  public static Cascades usable(Dataset dataset) {
    Cascades cascades = USABLE.get(dataset);
    if (cascades == null) {
      cascades = spread(dataset);
      USABLE.put(dataset, cascades);
    }
    return cascades;
  }

  private static Cascades spread(Dataset dataset) {
    Cascades all = Cascades.of(dataset);
    int[] spread = IntStream.range(0, all.count()).filter(c -> all.size(c) > 1).toArray();
    String[] ids = new String[all.count()];
    Arrays.setAll(ids, c -> dataset.posts().id().get(all.post(c)));
    Comparator<String> order = Comparator.comparingInt(String::length).thenComparing(id -> id);
    IntArrays.mergeSort(spread, (a, b) -> order.compare(ids[a], ids[b]));
    return all.select(spread);
  }

  /** The same cascades without their labels, for a method that has one class. */
  public CascadeData oneClass() {
    return new CascadeData(
        dataset, cascades, Ints.missing(cascades.count()), SentimentClasses.ONE, lastTime);
  }

  public int userCount() {
    return dataset.users().size();
  }

  public int classCount() {
    return classes.count();
  }

  public int classOf(int cascade) {
    return classes.classOf(sentiments.get(cascade));
  }

  /** For each user, the number of cascades that they are in. */
  public int[] appearances() {
    int[] counts = new int[userCount()];
    for (int event = 0; event < cascades.events(); event++) {
      counts[cascades.user(event)]++;
    }
    return counts;
  }

  public TrainingCoverage coverage() {
    int[] posts = new int[cascades.count()];
    Arrays.setAll(posts, cascades::post);
    Doubles starts = Doubles.generate(posts.length, c -> cascades.time(cascades.start(c)));
    return new TrainingCoverage(
        dataset.users().id(), dataset.posts().id().select(posts), starts, classes);
  }
}
