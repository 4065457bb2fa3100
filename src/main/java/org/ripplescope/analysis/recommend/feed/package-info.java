/** A dataset as the matrices that recommenders read, and the hiding of rows from them. */
@NullMarked
package org.ripplescope.analysis.recommend.feed;

import org.jspecify.annotations.NullMarked;
