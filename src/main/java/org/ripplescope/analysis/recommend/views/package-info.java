/** Tables and figures of recommendations. */
@NullMarked
package org.ripplescope.analysis.recommend.views;

import org.jspecify.annotations.NullMarked;
