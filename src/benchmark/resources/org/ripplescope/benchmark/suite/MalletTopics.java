import cc.mallet.topics.ParallelTopicModel;
import cc.mallet.types.Alphabet;
import cc.mallet.types.FeatureSequence;
import cc.mallet.types.Instance;
import cc.mallet.types.InstanceList;

/**
 * Times 50 topics of documents.txt with MALLET's default 1,000 sweeps and tuned priors, which it
 * needs to come near our perplexity. The argument is the threads.
 */
void main(String[] args) throws IOException {
  Alphabet words = new Alphabet();
  InstanceList documents = new InstanceList(words, null);
  for (String line : Files.readAllLines(Path.of("documents.txt"))) {
    FeatureSequence document = new FeatureSequence(words);
    Arrays.stream(line.split(" ")).filter(word -> !word.isEmpty()).forEach(document::add);
    documents.add(new Instance(document, null, null, null));
  }
  ParallelTopicModel model = new ParallelTopicModel(50, 5.0, 0.01);
  model.setRandomSeed(1);
  model.setNumThreads(Integer.parseInt(args[0]));
  model.setOptimizeInterval(10);
  model.setTopicDisplay(0, 0);
  model.printLogLikelihood = false;
  long start = System.nanoTime();
  model.addInstances(documents);
  model.estimate();
  IO.println("\nseconds " + (System.nanoTime() - start) / 1e9);
}
