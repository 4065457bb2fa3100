package org.ripplescope.benchmark.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ripplescope.analysis.Inputs;
import org.ripplescope.analysis.cascades.Scripts;
import org.ripplescope.analysis.cascades.pairs.Kronecker;
import org.ripplescope.analysis.drivers.Campaign;
import org.ripplescope.analysis.drivers.Networks;
import org.ripplescope.analysis.drivers.Quota;
import org.ripplescope.analysis.drivers.sampling.ReverseSampling;
import org.ripplescope.analysis.opinion.Discussion;
import org.ripplescope.analysis.opinion.tensor.HfCpAls;
import org.ripplescope.analysis.recommend.baselines.Mf;
import org.ripplescope.analysis.recommend.feed.Feed;
import org.ripplescope.data.Dataset;
import org.ripplescope.data.Kind;
import org.ripplescope.data.Texts;
import org.ripplescope.graph.Communities;
import org.ripplescope.graph.ForceAtlas2;
import org.ripplescope.graph.Graph;
import org.ripplescope.math.Streams;
import org.ripplescope.option.Options;
import org.ripplescope.spread.Goal;
import org.ripplescope.study.recommend.RecommendAnalysis;
import org.ripplescope.task.Parallel;
import org.ripplescope.task.Progress;
import org.ripplescope.text.Corpus;
import org.ripplescope.text.Lda;

/**
 * One piece of work for us and for the best-known program for it, on the same generated input and
 * with all the cores that each can use. Neither time includes reading the input. A constant's name
 * is that of its entry in the folder of peers.
 */
enum Race {
  SPLATT("SPLATT", "CP decomposition") {
    @Override
    Track lay() {
      Dataset data = new Workload("opinion", Shape.PAPER).dataset();
      List<Graph> tensor =
          Discussion.of(Inputs.of(data), Options.DEFAULTS, Progress.NONE)
              .tensor()
              .get(Progress.NONE);
      int iterations = 50;
      return new Track(
          () -> {
            HfCpAls cp = new HfCpAls(tensor, new double[data.users().size()], 0, 16);
            IntStream.range(0, iterations).forEach(_ -> cp.iterate(Progress.NONE));
          },
          (program, folder) -> {
            write(
                folder.resolve("comments.tns"),
                IntStream.range(0, tensor.size()).boxed().flatMap(k -> entries(tensor.get(k), k)));
            String said =
                PeerJobs.run(
                    folder,
                    program,
                    "cpd",
                    "comments.tns",
                    "--rank=16",
                    "--iters=" + iterations,
                    "--tol=0",
                    "--threads=" + Parallel.threads(),
                    "--nowrite");
            return PeerJobs.sum("\\(([\\d.]+)s\\)\\s+fit", said);
          });
    }
  },
  MALLET("MALLET", "LDA") {
    @Override
    Track lay() {
      Texts texts = new Workload("recommend", Shape.PAPER).dataset().posts().text();
      Corpus corpus =
          Corpus.of(texts.select(IntStream.range(0, 5_000).toArray()), Progress.NONE).content(2);
      return new Track(
          () -> Lda.fit(corpus, 50, 1, Progress.NONE),
          (jars, folder) -> {
            write(
                folder.resolve("documents.txt"),
                IntStream.range(0, corpus.size())
                    .mapToObj(
                        d ->
                            Arrays.stream(corpus.document(d))
                                .mapToObj(Integer::toString)
                                .collect(Collectors.joining(" "))));
            return PeerJobs.script(
                "MalletTopics.java", folder, Bench.javaProgram(), "-cp", jars + "/*");
          });
    }
  },
  SUBSIM("SUBSIM", "50 drivers for spread") {
    @Override
    Track lay() {
      Crowd.Counts counts = new Crowd.Counts(295_140, 4_211_400, 0, 0, 0, 0);
      Dataset data = Crowd.of(counts, Kind.REPOST, Streams.of(1)).dataset();
      Options options = Networks.options("objective=spread", "sample-floor=false");
      Goal goal = Campaign.of(data, options, 1, Progress.NONE).goal();
      // The peer's time leaves out its tables for the network, too.
      ReverseSampling method = new ReverseSampling(goal, Progress.NONE);
      Graph sources = goal.channels().sources();
      return new Track(
          () -> method.choose(Quota.of(50), options, 1, Progress.NONE),
          (program, folder) -> {
            write(
                folder.resolve("g"),
                Stream.concat(
                    Stream.of(sources.nodes() + " " + sources.edges()),
                    pairs(sources.targets(), sources.sources())));
            PeerJobs.run(folder, program, "-dir=.", "-gname=g", "-func=format", "-pdist=wc");
            String said =
                PeerJobs.run(
                    folder, program, "-dir=.", "-gname=g", "-func=im", "-seedsize=50", "-eps=0.01");
            return PeerJobs.sum("Time \\(sec\\): (\\S+)", said);
          });
    }
  },
  NETINF("NetInf", "network inference") {
    @Override
    Track lay() {
      Dataset data = Kronecker.simulate(Kronecker.Shape.CORE_PERIPHERY, 10, 1000, 0.25, 100);
      return new Track(
          () ->
              Scripts.fit("sparse-netrate" + Kronecker.SETTINGS, data)
                  .report(Inputs.of(data), Progress.NONE),
          (program, folder) -> {
            write(folder.resolve("cascades.txt"), FileFormats.NETINF.apply(data));
            String said =
                PeerJobs.run(folder, program, "-i:cascades.txt", "-e:" + data.follows().size());
            return PeerJobs.sum("run time: ([\\d.]+)s", said);
          });
    }
  },
  IMPLICIT("implicit", "ALS") {
    @Override
    Track lay() {
      Dataset data = new Workload("recommend", Shape.TENFOLD).dataset();
      Feed feed =
          new RecommendAnalysis()
              .method("popularity")
              .fit(Inputs.of(data), Options.DEFAULTS, 1, Progress.NONE)
              .feed();
      return new Track(
          () -> Mf.settings(Options.DEFAULTS).fit(feed, 1, Progress.NONE),
          (python, folder) -> {
            write(
                folder.resolve("pairs.txt"),
                pairs(data.interactions().user().toArray(), data.interactions().post().toArray()));
            return PeerJobs.script("implicit_als.py", folder, python);
          });
    }
  },
  GEPHI("Gephi", "10 steps of ForceAtlas2") {
    @Override
    Track lay() {
      Communities graph = Communities.plant(100_000, 500_000, 10, 1);
      return new Track(
          () -> {
            ForceAtlas2 layout = new ForceAtlas2(graph.nodes(), graph.source(), graph.target(), 1);
            IntStream.range(0, 10).forEach(_ -> layout.step());
          },
          (jars, folder) -> {
            write(folder.resolve("pairs.txt"), pairs(graph.source(), graph.target()));
            return PeerJobs.script(
                "GephiLayout.java", folder, Bench.javaProgram(), "-cp", jars + "/*");
          });
    }
  };

  /** The two ways to do the work on one input. */
  record Track(Runnable ours, Peer theirs) {}

  interface Peer {
    double seconds(Path program, Path folder) throws IOException, InterruptedException;
  }

  final String peer;
  final String work;

  Race(String peer, String work) {
    this.peer = peer;
    this.work = work;
  }

  /** Generates the input. */
  abstract Track lay();

  private static void write(Path file, Stream<String> lines) throws IOException {
    Files.write(file, lines.toList());
  }

  private static Stream<String> pairs(int[] first, int[] second) {
    return IntStream.range(0, first.length).mapToObj(i -> first[i] + " " + second[i]);
  }

  /** A slice of a tensor in FROSTT's format, which counts from 1. */
  private static Stream<String> entries(Graph slice, int k) {
    int[] rows = slice.sources();
    return IntStream.range(0, rows.length)
        .mapToObj(
            e ->
                (rows[e] + 1)
                    + " "
                    + (slice.target(e) + 1)
                    + " "
                    + (k + 1)
                    + " "
                    + slice.weight(e));
  }
}
