package org.ripplescope.analysis.alignment;

import org.ripplescope.data.Dataset;
import org.ripplescope.data.Doubles;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.SparseMatrix;
import org.ripplescope.task.Progress;

/** One of the two networks. Two accounts are tied if either follows or answers the other. */
public final class Accounts {
  /** The bits of a tie's direction; a mutual tie has both. */
  public static final byte OUT = 1;

  public static final byte IN = 2;

  private final Dataset dataset;
  private final ActivityLog acts;
  private final Graph ties;
  private final byte[] direction;
  private final double[] firstTime;

  Accounts(Dataset dataset, Progress progress) {
    this.dataset = dataset;
    acts = progress.after(ActivityLog.of(dataset));
    ties = progress.after(acts.ties(dataset.users().size(), _ -> true));
    direction = new byte[ties.edges()];
    firstTime = Doubles.missing(ties.edges()).toArray();
    for (int act = 0; act < acts.size(); act++) {
      if (acts.target().has(act)) {
        int from = acts.source().get(act);
        int to = acts.target().get(act);
        mark(ties.find(from, to), OUT, acts.time().get(act));
        mark(ties.find(to, from), IN, acts.time().get(act));
      }
    }
  }

  private void mark(int tie, byte way, double time) {
    direction[tie] |= way;
    if (Double.isNaN(firstTime[tie]) || time < firstTime[tie]) {
      firstTime[tie] = time;
    }
  }

  public Dataset dataset() {
    return dataset;
  }

  public int size() {
    return ties.nodes();
  }

  public ActivityLog acts() {
    return acts;
  }

  /** Each tie as two edges, one from either end. */
  public Graph ties() {
    return ties;
  }

  /** A graph's adjacency matrix, with a weight for each edge by its two ends. */
  public static SparseMatrix matrix(Graph graph, Weight weight) {
    SparseMatrix.Builder matrix = new SparseMatrix.Builder(graph.nodes(), graph.nodes());
    for (int from = 0; from < graph.nodes(); from++) {
      for (int edge = graph.start(from); edge < graph.end(from); edge++) {
        matrix.add(from, graph.target(edge), weight.of(from, graph.target(edge)));
      }
    }
    return matrix.build();
  }

  /** Weighs an edge. */
  public interface Weight {
    double of(int from, int to);
  }

  public byte direction(int tie) {
    return direction[tie];
  }

  /** NaN where none of the tie's acts has a time. */
  public double firstTime(int tie) {
    return firstTime[tie];
  }
}
