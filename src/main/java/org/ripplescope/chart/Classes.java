package org.ripplescope.chart;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.ripplescope.data.Texts;
import org.ripplescope.report.Column;
import org.ripplescope.task.Message;

/**
 * Rows sorted into bars, groups or panels.
 *
 * @param ofRow -1 for a row that is in none
 * @param ordered whether the classes have an order of their own, as numbers and dates do
 * @param user the id of the user whom a class stands for; empty if none
 */
record Classes(
    int size,
    IntUnaryOperator ofRow,
    IntFunction<Message> label,
    IntFunction<String> user,
    boolean ordered) {
  /** One class for all rows. */
  static Classes whole(Message label) {
    return new Classes(1, _ -> 0, _ -> label, _ -> "", true);
  }

  /** One for each text, in the order in which they first occur. */
  static Classes ofText(Variable variable, int[] rows) {
    Column.Text text = (Column.Text) variable.column();
    Object2IntMap<String> known = new Object2IntOpenHashMap<>();
    known.put("", -1);
    IntList first = new IntArrayList();
    int unseen = -2;
    int[] ofCode = new int[text.values().size()];
    Arrays.fill(ofCode, unseen);
    for (int row : rows) {
      if (text.codes().has(row) && ofCode[text.codes().get(row)] == unseen) {
        int found = known.computeIfAbsent(text.text(row), _ -> first.size());
        ofCode[text.codes().get(row)] = found;
        if (found == first.size()) {
          first.add(row);
        }
      }
    }
    return new Classes(
        first.size(),
        row -> text.codes().has(row) ? ofCode[text.codes().get(row)] : -1,
        c -> variable.label(first.getInt(c)),
        c -> variable.user(first.getInt(c)),
        false);
  }

  /** One for each of these values, which are in order. */
  static Classes ofValues(Variable variable, double[] values) {
    return new Classes(
        values.length,
        row -> variable.has(row) ? Arrays.binarySearch(values, variable.value(row) + 0.0) : -1,
        c -> Column.Numbers.quantity(values[c]).withArgs(List.of(Column.Numbers.exact(values[c]))),
        _ -> "",
        true);
  }

  static Classes ofBins(Variable variable, Bins bins) {
    return new Classes(
        bins.size(),
        row -> variable.has(row) ? bins.holding(variable.value(row)) : -1,
        bins.labels(),
        _ -> "",
        true);
  }

  int of(int row) {
    return ofRow.applyAsInt(row);
  }

  Texts names() {
    return Texts.worded(IntStream.range(0, size).mapToObj(label).toList());
  }

  Texts users() {
    return Texts.generate(size, user);
  }

  Classes labelled(IntFunction<Message> other) {
    return new Classes(size, ofRow, other, user, ordered);
  }

  /** The sum of a value over the rows of each class. */
  double[] totals(int[] rows, IntToDoubleFunction value) {
    double[] totals = new double[size];
    for (int row : rows) {
      int c = of(row);
      if (c >= 0) {
        totals[c] += value.applyAsDouble(row);
      }
    }
    return totals;
  }

  /** The classes with the largest scores, largest first. The rows of the rest are in none. */
  Classes top(double[] scores, int most) {
    int[] ranked = IntStream.range(0, size).toArray();
    IntArrays.mergeSort(ranked, (a, b) -> Double.compare(scores[b], scores[a]));
    int kept = Math.min(size, most);
    int[] place = new int[size];
    for (int rank = 0; rank < size; rank++) {
      place[ranked[rank]] = rank < kept ? rank : -1;
    }
    return new Classes(
        kept,
        row -> {
          int c = of(row);
          return c < 0 ? -1 : place[c];
        },
        c -> label.apply(ranked[c]),
        c -> user.apply(ranked[c]),
        ordered);
  }

  Classes byName() {
    List<String> names = IntStream.range(0, size).mapToObj(c -> label.apply(c).spelled()).toList();
    return top(
        names.stream()
            .mapToDouble(
                name ->
                    (double)
                        names.stream().filter(other -> other.compareToIgnoreCase(name) > 0).count())
            .toArray(),
        size);
  }

  /** With a last class for the rows that are in none. */
  Classes withRest(Message rest) {
    return new Classes(
        size + 1,
        row -> {
          int c = of(row);
          return c < 0 ? size : c;
        },
        c -> c < size ? label.apply(c) : rest,
        c -> c < size ? user.apply(c) : "",
        ordered);
  }

  /** The rows of each class. */
  int[][] split(int[] rows) {
    int[] classes = new int[rows.length];
    int[] counts = new int[size];
    for (int i = 0; i < rows.length; i++) {
      classes[i] = of(rows[i]);
      if (classes[i] >= 0) {
        counts[classes[i]]++;
      }
    }
    int[][] parts = new int[size][];
    Arrays.setAll(parts, c -> new int[counts[c]]);
    for (int i = rows.length - 1; i >= 0; i--) {
      if (classes[i] >= 0) {
        parts[classes[i]][--counts[classes[i]]] = rows[i];
      }
    }
    return parts;
  }
}
