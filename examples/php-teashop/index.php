<?php
require 'includes/start.php';
$title = $lang['dashboard'];
include 'includes/header.php';
?>
<h1>Good morning</h1>
<p><?php printf(TEXT_STOCK_COUNT, count(load_rows('products'))); ?></p>
<h2>Running low</h2>
<ul>
<?php foreach (load_rows('products') as $product): ?>
  <?php if ($product['stock'] < 10): ?>
  <li><a href="product_edit.php?id=<?= $product['id'] ?>"><?= h($product['name']) ?></a>: <?= $product['stock'] ?> tins left</li>
  <?php endif; ?>
<?php endforeach; ?>
</ul>
<p><a class="button" href="orders.php">Pack today's orders</a></p>
<?php include 'includes/footer.php'; ?>
