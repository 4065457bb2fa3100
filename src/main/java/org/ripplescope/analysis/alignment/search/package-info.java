/** What all methods share: validation on hidden anchors, against the count of shared neighbours. */
@NullMarked
package org.ripplescope.analysis.alignment.search;

import org.jspecify.annotations.NullMarked;
