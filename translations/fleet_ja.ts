<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Fleet</name>
    <message>
        <source>The demo&apos;s folder cannot be made: %1.</source>
        <translation>デモ用フォルダーを作成できません: %1。</translation>
    </message>
    <message>
        <source>Check the temporary folder.</source>
        <translation>一時フォルダーを確認してください。</translation>
    </message>
    <message>
        <source>Check that %1 is installed.</source>
        <translation>%1 がインストールされているか確認してください。</translation>
    </message>
    <message>
        <source>Free for a tenant</source>
        <translation>テナントに割り当て可能</translation>
    </message>
    <message>
        <source>The store&apos;s folder %1 cannot be created.</source>
        <translation>ストアのフォルダー %1 を作成できません。</translation>
    </message>
    <message>
        <source>Choose another with --store, or check its permissions.</source>
        <translation>--store で別のフォルダーを選ぶか、権限を確認してください。</translation>
    </message>
    <message>
        <source>This store was made on another machine or at another path, so its engine is off.</source>
        <translation>このストアは別のマシンまたは別のパスで作成されたため、エンジンは停止しています。</translation>
    </message>
    <message>
        <source>If the original is no longer in use, confirm this one in the console or with &quot;fleetctl store confirm&quot;.</source>
        <translation>元のストアがもう使われていなければ、コンソールまたは &quot;fleetctl store confirm&quot; でこのストアを確定してください。</translation>
    </message>
    <message>
        <source>The program that runs this store&apos;s engine has not answered in two minutes.</source>
        <translation>このストアのエンジンを実行しているプログラムが 2 分間応答していません。</translation>
    </message>
    <message>
        <source>The request stays queued. Check that program.</source>
        <translation>要求はキューに残ります。そのプログラムを確認してください。</translation>
    </message>
    <message>
        <source>An engine is still running on this store.</source>
        <translation>このストアではエンジンがまだ動作しています。</translation>
    </message>
    <message>
        <source>Stop it, and confirm again.</source>
        <translation>停止してから、もう一度確定してください。</translation>
    </message>
    <message>
        <source>The operations console for GPU fleets.</source>
        <translation>GPU フリート向けの運用コンソールです。</translation>
    </message>
    <message>
        <source>The store&apos;s folder (or FLEET_STORE).</source>
        <translation>ストアのフォルダー (または FLEET_STORE)。</translation>
    </message>
    <message>
        <source>Start a simulated hall, and open on it in a throwaway store.</source>
        <translation>模擬ホールを起動し、使い捨てのストアで開きます。</translation>
    </message>
    <message>
        <source>Save every view as a picture, and end.</source>
        <translation>すべてのビューを画像として保存し、終了します。</translation>
    </message>
    <message>
        <source>It takes options only.</source>
        <translation>指定できるのはオプションのみです。</translation>
    </message>
    <message>
        <source>See &quot;fleet-console --help&quot;.</source>
        <translation>&quot;fleet-console --help&quot; を参照してください。</translation>
    </message>
    <message>
        <source>There is no display to open a window on.</source>
        <translation>ウィンドウを開くディスプレイがありません。</translation>
    </message>
    <message>
        <source>Use fleetctl here; &quot;fleetctl demo&quot; enrols a simulated rack in the terminal.</source>
        <translation>ここでは fleetctl を使ってください。&quot;fleetctl demo&quot; はターミナルで模擬ラックを登録します。</translation>
    </message>
    <message>
        <source>Fleet Console</source>
        <translation>Fleet Console</translation>
    </message>
    <message>
        <source>Pictures cannot be saved in %1.</source>
        <translation>%1 に画像を保存できません。</translation>
    </message>
    <message>
        <source>Choose a folder that you may write to.</source>
        <translation>書き込み可能なフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>This version has no action &quot;%1&quot;.</source>
        <translation>このバージョンにアクション「%1」はありません。</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>次のいずれかを使ってください: %1。</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>WHERE</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>TENANT</source>
        <translation>テナント</translation>
    </message>
    <message>
        <source>NVLINK DOMAIN</source>
        <translation>NVLINK ドメイン</translation>
    </message>
    <message>
        <source>VERDICT</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Queued. An open console, or &quot;fleetctl run&quot;, carries it out.</source>
        <translation>キューに入れました。起動中のコンソールまたは &quot;fleetctl run&quot; が実行します。</translation>
    </message>
    <message>
        <source>Say which devices.</source>
        <translation>デバイスを指定してください。</translation>
    </message>
    <message>
        <source>Either name them, or give --all, --rack or --filter.</source>
        <translation>名前を挙げるか、--all、--rack、--filter のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 racks.</source>
        <translation>「%1」に該当するラックが %2 台あります。</translation>
    </message>
    <message>
        <source>Narrow it with, for example, --filter &apos;site:NAME location:NAME&apos;.</source>
        <translation>たとえば --filter &apos;site:NAME location:NAME&apos; で絞り込んでください。</translation>
    </message>
    <message>
        <source>No planned device with a BMC address matches. Running ones are adopted: see &quot;fleetctl adopt&quot;.</source>
        <translation>BMC アドレスを持つ計画済みデバイスに該当するものがありません。稼働中のものは取り込みます。&quot;fleetctl adopt&quot; を参照してください。</translation>
    </message>
    <message>
        <source>No running device with a BMC address is left to adopt.</source>
        <translation>BMC アドレスを持つ稼働中のデバイスで、未取り込みのものはありません。</translation>
    </message>
    <message>
        <source>The action is %1.</source>
        <translation>アクションの状態は %1 です。</translation>
    </message>
    <message>
        <source>Only one that failed, was refused, expired or was cancelled is retried.</source>
        <translation>再試行できるのは、失敗、拒否、期限切れ、キャンセルのものだけです。</translation>
    </message>
    <message>
        <source>Follow it to its end, running the engine if nothing else does</source>
        <translation>終了まで追跡 (エンジンが他で動作していなければ実行)</translation>
    </message>
    <message>
        <source>Do not ask for confirmation</source>
        <translation>確認を求めない</translation>
    </message>
    <message>
        <source>Why, for the journal</source>
        <translation>理由 (ジャーナルに記録)</translation>
    </message>
    <message>
        <source>How long it may wait for its start, such as 30m</source>
        <translation>開始まで待てる時間 (例: 30m)</translation>
    </message>
    <message>
        <source>Ids, unique names or serials</source>
        <translation>ID、一意の名前、またはシリアル</translation>
    </message>
    <message>
        <source>An action&apos;s id, or its last characters</source>
        <translation>アクションの ID、またはその末尾の文字</translation>
    </message>
    <message>
        <source>Every device that is ready for it and has a BMC address</source>
        <translation>準備ができていて BMC アドレスを持つすべてのデバイス</translation>
    </message>
    <message>
        <source>The same, in one rack</source>
        <translation>同上、1 つのラック内</translation>
    </message>
    <message>
        <source>The same, where a query matches</source>
        <translation>同上、クエリに一致するもの</translation>
    </message>
    <message>
        <source>Enrol planned devices through their BMCs</source>
        <translation>計画済みデバイスを BMC 経由で登録</translation>
    </message>
    <message>
        <source>Read the BMCs of running devices, changing nothing on them</source>
        <translation>稼働中デバイスの BMC を読み取り (何も変更しません)</translation>
    </message>
    <message>
        <source>Submit, follow, cancel and approve actions</source>
        <translation>アクションの送信、追跡、キャンセル、承認</translation>
    </message>
    <message>
        <source>Queue an action for devices</source>
        <translation>デバイスへのアクションをキューに追加</translation>
    </message>
    <message>
        <source>Show what the guards would say now</source>
        <translation>現時点でのガードの判定を表示</translation>
    </message>
    <message>
        <source>List actions, oldest first</source>
        <translation>アクションを古い順に一覧表示</translation>
    </message>
    <message>
        <source>Only those that have not ended</source>
        <translation>未終了のもののみ</translation>
    </message>
    <message>
        <source>Also imports, cancels and approvals</source>
        <translation>インポート、キャンセル、承認も含める</translation>
    </message>
    <message>
        <source>Show an action&apos;s steps</source>
        <translation>アクションのステップを表示</translation>
    </message>
    <message>
        <source>Cancel actions</source>
        <translation>アクションをキャンセル</translation>
    </message>
    <message>
        <source>Approve actions that wait for a second person, or trust the certificate that they wait on</source>
        <translation>2 人目を待つアクションを承認、またはアクションが待っている証明書を信頼</translation>
    </message>
    <message>
        <source>Ask again for an action that did not succeed</source>
        <translation>成功しなかったアクションを再要求</translation>
    </message>
    <message>
        <source>Nothing vouches for the certificate of %1 (%2):
  SHA-256 %3
Type &quot;yes&quot; to trust it: </source>
        <translation>%1 (%2) の証明書を保証するものがありません:
  SHA-256 %3
信頼するには &quot;yes&quot; と入力してください: </translation>
    </message>
    <message>
        <source>User: </source>
        <translation>ユーザー: </translation>
    </message>
    <message>
        <source>Password: </source>
        <translation>パスワード: </translation>
    </message>
    <message>
        <source>Half a login was given.</source>
        <translation>ログイン情報が片方しか指定されていません。</translation>
    </message>
    <message>
        <source>Set both FLEET_BMC_USER and FLEET_BMC_PASSWORD.</source>
        <translation>FLEET_BMC_USER と FLEET_BMC_PASSWORD の両方を設定してください。</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Serial</source>
        <translation>シリアル</translation>
    </message>
    <message>
        <source>Host system</source>
        <translation>ホストシステム</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>電源</translation>
    </message>
    <message>
        <source>BIOS</source>
        <translation>BIOS</translation>
    </message>
    <message>
        <source>BMC firmware</source>
        <translation>BMC ファームウェア</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Memory (GiB)</source>
        <translation>メモリ (GiB)</translation>
    </message>
    <message>
        <source>Draw (W)</source>
        <translation>消費電力 (W)</translation>
    </message>
    <message>
        <source>Inlet (°C)</source>
        <translation>吸気 (°C)</translation>
    </message>
    <message>
        <source>MACs</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>This is the BMC of %1, which is in the inventory.</source>
        <translation>これはインベントリにある %1 の BMC です。</translation>
    </message>
    <message>
        <source>Use &quot;fleetctl action submit&quot;, so that the guards apply and the journal has it.</source>
        <translation>ガードが適用され、ジャーナルに残るよう、&quot;fleetctl action submit&quot; を使ってください。</translation>
    </message>
    <message>
        <source>The command was sent once, and it is not known whether it took effect.</source>
        <translation>コマンドは 1 回送信されましたが、反映されたかどうかは不明です。</translation>
    </message>
    <message>
        <source>Look at the machine before sending it again.</source>
        <translation>再送信する前にマシンを確認してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a power command.</source>
        <translation>「%1」は電源コマンドではありません。</translation>
    </message>
    <message>
        <source>Use on, off or restart.</source>
        <translation>on、off、restart のいずれかを使ってください。</translation>
    </message>
    <message>
        <source>This store is read-only, so no write may reach any hardware.</source>
        <translation>このストアは読み取り専用のため、どのハードウェアにも書き込めません。</translation>
    </message>
    <message>
        <source>Change read_only in its site.yaml.</source>
        <translation>site.yaml の read_only を変更してください。</translation>
    </message>
    <message>
        <source>This ends whatever runs on the machine at %1.</source>
        <translation>%1 のマシンで実行中のものはすべて終了します。</translation>
    </message>
    <message>
        <source>Read back as: %1</source>
        <translation>再読み取りの結果: %1</translation>
    </message>
    <message>
        <source>The BMC accepted the command, and after %1 the machine has not followed.</source>
        <translation>BMC はコマンドを受け付けましたが、%1 経ってもマシンに反映されていません。</translation>
    </message>
    <message>
        <source>Look at the machine.</source>
        <translation>マシンを確認してください。</translation>
    </message>
    <message>
        <source>Added %1. Its adoption is queued: &quot;fleetctl run --until-idle&quot; carries it out.</source>
        <translation>%1 を追加しました。取り込みはキューに入っており、&quot;fleetctl run --until-idle&quot; で実行されます。</translation>
    </message>
    <message>
        <source>Added %1 as planned. &quot;fleetctl enroll&quot; enrols it.</source>
        <translation>%1 を計画済みとして追加しました。&quot;fleetctl enroll&quot; で登録できます。</translation>
    </message>
    <message>
        <source>The BMC&apos;s address; the login comes from FLEET_BMC_USER and FLEET_BMC_PASSWORD</source>
        <translation>BMC のアドレス。ログイン情報は FLEET_BMC_USER と FLEET_BMC_PASSWORD から取得</translation>
    </message>
    <message>
        <source>The SHA-256 of its certificate, if no authority vouches for it</source>
        <translation>証明書の SHA-256 (保証する認証局がない場合)</translation>
    </message>
    <message>
        <source>One BMC, by its address</source>
        <translation>アドレスで指定した 1 台の BMC</translation>
    </message>
    <message>
        <source>Read a BMC, changing nothing</source>
        <translation>BMC を読み取り (何も変更しません)</translation>
    </message>
    <message>
        <source>Also firmware, sensors and logs</source>
        <translation>ファームウェア、センサー、ログも含める</translation>
    </message>
    <message>
        <source>Switch a machine that is not in the inventory</source>
        <translation>インベントリにないマシンの電源を操作</translation>
    </message>
    <message>
        <source>How long to read back; 60s unless given</source>
        <translation>再読み取りを続ける時間 (既定は 60s)</translation>
    </message>
    <message>
        <source>Add the machine to the inventory, and adopt it</source>
        <translation>マシンをインベントリに追加して取り込み</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Its site</source>
        <translation>サイト</translation>
    </message>
    <message>
        <source>It is not in service: plan it for enrolment instead</source>
        <translation>未稼働のため、代わりに登録対象として計画</translation>
    </message>
    <message>
        <source>See &quot;%1 --help&quot;.</source>
        <translation>&quot;%1 --help&quot; を参照してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a command.</source>
        <translation>&quot;%1&quot; にはコマンドが必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no command &quot;%2&quot;.</source>
        <translation>&quot;%1&quot; にコマンド &quot;%2&quot; はありません。</translation>
    </message>
    <message>
        <source>Use one of: %1. See &quot;%2 --help&quot;.</source>
        <translation>次のいずれかを使ってください: %1。&quot;%2 --help&quot; を参照してください。</translation>
    </message>
    <message>
        <source>Fleet Console without a display: inventory, BMCs, actions and the engine.</source>
        <translation>ディスプレイなしで使う Fleet Console: インベントリ、BMC、アクション、エンジン。</translation>
    </message>
    <message>
        <source>The store&apos;s folder (or FLEET_STORE)</source>
        <translation>ストアのフォルダー (または FLEET_STORE)</translation>
    </message>
    <message>
        <source>Print exactly one JSON value</source>
        <translation>JSON 値を 1 つだけ出力</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices.</source>
        <translation>「%1」は選択肢にありません。</translation>
    </message>
    <message>
        <source>This needs confirming, and there is no terminal to ask at.</source>
        <translation>確認が必要ですが、問い合わせるターミナルがありません。</translation>
    </message>
    <message>
        <source>Add --yes.</source>
        <translation>--yes を付けてください。</translation>
    </message>
    <message>
        <source>%1
Type &quot;%2&quot; to go on: </source>
        <translation>%1
続行するには &quot;%2&quot; と入力してください: </translation>
    </message>
    <message>
        <source>Not confirmed, so nothing was done.</source>
        <translation>確認されなかったため、何も行いませんでした。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There was nothing to do.</source>
        <translation>行うことはありませんでした。</translation>
    </message>
    <message>
        <source>Two engines on one fleet can each reboot the same machine. Is every other copy of this store out of use?</source>
        <translation>1 つのフリートで 2 つのエンジンが動くと、それぞれが同じマシンを再起動するおそれがあります。このストアの他のコピーはすべて使用を停止していますか?</translation>
    </message>
    <message>
        <source>This store is now the authority.</source>
        <translation>このストアが正本になりました。</translation>
    </message>
    <message>
        <source>The store&apos;s key is in the keychain.</source>
        <translation>ストアの鍵はキーチェーンにあります。</translation>
    </message>
    <message>
        <source>The breaker is closed.</source>
        <translation>ブレーカーは復帰しています。</translation>
    </message>
    <message>
        <source>There is no site &quot;%1&quot;.</source>
        <translation>サイト「%1」はありません。</translation>
    </message>
    <message>
        <source>See &quot;fleetctl site list&quot;.</source>
        <translation>&quot;fleetctl site list&quot; を参照してください。</translation>
    </message>
    <message>
        <source>SITE</source>
        <translation>サイト</translation>
    </message>
    <message>
        <source>ENROL</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>WRITES</source>
        <translation>書き込み</translation>
    </message>
    <message>
        <source>BREAKER</source>
        <translation>ブレーカー</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>読み取り専用</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>TRIPPED</source>
        <translation>作動中</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>SIMULATION: starting a hall on 127.0.0.1 and adopting the racks that already run. No real hardware is touched.</source>
        <translation>シミュレーション: 127.0.0.1 でホールを起動し、稼働中のラックを取り込みます。実際のハードウェアには触れません。</translation>
    </message>
    <message>
        <source>Run the engine on this store</source>
        <translation>このストアでエンジンを実行</translation>
    </message>
    <message>
        <source>End when no action is queued or running</source>
        <translation>キュー内や実行中のアクションがなくなったら終了</translation>
    </message>
    <message>
        <source>List the sites, and the settings in force at each</source>
        <translation>サイトと、各サイトで有効な設定を一覧表示</translation>
    </message>
    <message>
        <source>Let disruptive actions run again after the breaker has tripped</source>
        <translation>ブレーカー作動後に、中断を伴うアクションの実行を再開</translation>
    </message>
    <message>
        <source>The record of every change</source>
        <translation>すべての変更の記録</translation>
    </message>
    <message>
        <source>Check the hash chain, and that the state is what the journal says</source>
        <translation>ハッシュチェーンと、状態がジャーナルどおりかを検証</translation>
    </message>
    <message>
        <source>The store itself</source>
        <translation>ストア本体</translation>
    </message>
    <message>
        <source>Make a moved or restored store the authority</source>
        <translation>移動または復元したストアを正本にする</translation>
    </message>
    <message>
        <source>Move the key of the store&apos;s secrets from its file into the desktop&apos;s keychain</source>
        <translation>ストアのシークレットの鍵をファイルからデスクトップのキーチェーンへ移動</translation>
    </message>
    <message>
        <source>%1 of %2 actions ended</source>
        <translation>アクション %2 件中 %1 件が終了</translation>
    </message>
    <message>
        <source>Work is paused until the settings can be read. %1</source>
        <translation>設定を読み取れるまで作業を一時停止します。%1</translation>
    </message>
    <message>
        <source>... and %1 more; --json lists them.</source>
        <translation>... ほか %1 件。--json で一覧表示できます。</translation>
    </message>
    <message>
        <source>%1: %2, row %3: %4</source>
        <translation>%1: %2、%3 行目: %4</translation>
    </message>
    <message>
        <source>%1 is read as %2: %3</source>
        <translation>%1 を %2 として読み取ります: %3</translation>
    </message>
    <message>
        <source>  Not read (see --map): %1</source>
        <translation>  読み取り対象外 (--map を参照): %1</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>This was a dry run: nothing was changed.</source>
        <translation>ドライランのため、何も変更していません。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n row(s) to %1.</source>
        <translation>
            <numerusform>%n 行を %1 に書き込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>This format cannot go to standard output here.</source>
        <translation>この形式は、ここでは標準出力に出力できません。</translation>
    </message>
    <message>
        <source>Add --output FILE.</source>
        <translation>--output FILE を付けてください。</translation>
    </message>
    <message>
        <source>Import and export sites, racks, devices and cables</source>
        <translation>サイト、ラック、デバイス、ケーブルのインポートとエクスポート</translation>
    </message>
    <message>
        <source>Import NetBox&apos;s files, a vendor&apos;s delivery sheet or our own export</source>
        <translation>NetBox のファイル、ベンダーの納品表、本製品のエクスポートをインポート</translation>
    </message>
    <message>
        <source>CSV, XLSX, JSON, or a NetBox device type in YAML</source>
        <translation>CSV、XLSX、JSON、または YAML の NetBox デバイスタイプ</translation>
    </message>
    <message>
        <source>Show what would change, and change nothing</source>
        <translation>変更内容の表示のみ (何も変更しません)</translation>
    </message>
    <message>
        <source>Correct a column&apos;s meaning: HEADER=FIELD or HEADER=ignore</source>
        <translation>列の意味を修正: HEADER=FIELD または HEADER=ignore</translation>
    </message>
    <message>
        <source>The site of rows that name none</source>
        <translation>サイトの指定がない行のサイト</translation>
    </message>
    <message>
        <source>The devices are in service whatever their status says: adopt them, never enrol</source>
        <translation>ステータスにかかわらず稼働中として扱う (取り込みのみで、登録はしません)</translation>
    </message>
    <message>
        <source>What the rows are, if the guess is wrong: %1</source>
        <translation>推測が誤っている場合の行の種類: %1</translation>
    </message>
    <message>
        <source>Export a table that imports back as unchanged</source>
        <translation>再インポートしても変更なしとなる表をエクスポート</translation>
    </message>
    <message>
        <source>The file; without it, standard output</source>
        <translation>ファイル (省略時は標準出力)</translation>
    </message>
    <message>
        <source>Devices, unless another is named: %1</source>
        <translation>指定がなければデバイス: %1</translation>
    </message>
    <message>
        <source>There is no saved filter &quot;%1&quot;.</source>
        <translation>保存済みフィルター「%1」はありません。</translation>
    </message>
    <message>
        <source>See &quot;fleetctl filter list&quot;.</source>
        <translation>&quot;fleetctl filter list&quot; を参照してください。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>RACK</source>
        <translation>ラック</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>MODEL</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>SERIAL</source>
        <translation>シリアル</translation>
    </message>
    <message>
        <source>LIFECYCLE</source>
        <translation>ライフサイクル</translation>
    </message>
    <message>
        <source>HEALTH</source>
        <translation>健全性</translation>
    </message>
    <message>
        <source>CUSTODY</source>
        <translation>管理区分</translation>
    </message>
    <message>
        <source>No devices.</source>
        <translation>デバイスはありません。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Lifecycle</source>
        <translation>ライフサイクル</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>健全性</translation>
    </message>
    <message>
        <source>Custody</source>
        <translation>管理区分</translation>
    </message>
    <message>
        <source>Last read</source>
        <translation>最終読み取り</translation>
    </message>
    <message>
        <source>BMC</source>
        <translation>BMC</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>証明書</translation>
    </message>
    <message>
        <source>Not yet trusted</source>
        <translation>未信頼</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>所見</translation>
    </message>
    <message>
        <source>LOCATION</source>
        <translation>ロケーション</translation>
    </message>
    <message>
        <source>HEIGHT</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>USED</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>DEVICES</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>PLANNED</source>
        <translation>計画済み</translation>
    </message>
    <message>
        <source>ATTENTION</source>
        <translation>要対応</translation>
    </message>
    <message>
        <source>No saved filters.</source>
        <translation>保存済みフィルターはありません。</translation>
    </message>
    <message>
        <source>An id, a unique name or a serial</source>
        <translation>ID、一意の名前、またはシリアル</translation>
    </message>
    <message>
        <source>The filter&apos;s name</source>
        <translation>フィルターの名前</translation>
    </message>
    <message>
        <source>The devices in the inventory</source>
        <translation>インベントリ内のデバイス</translation>
    </message>
    <message>
        <source>List devices</source>
        <translation>デバイスを一覧表示</translation>
    </message>
    <message>
        <source>A query such as &apos;rack:A01 -health:ok&apos;, or @NAME for a saved one</source>
        <translation>&apos;rack:A01 -health:ok&apos; のようなクエリ、または保存済みの @NAME</translation>
    </message>
    <message>
        <source>Show a device with its parts, holds and history</source>
        <translation>デバイスを部品、保留、履歴とともに表示</translation>
    </message>
    <message>
        <source>Print a device&apos;s BMC password; the journal records that you did</source>
        <translation>デバイスの BMC パスワードを出力 (ジャーナルに記録されます)</translation>
    </message>
    <message>
        <source>An account made with create-account</source>
        <translation>create-account で作成したアカウント</translation>
    </message>
    <message>
        <source>The racks in the inventory</source>
        <translation>インベントリ内のラック</translation>
    </message>
    <message>
        <source>List racks in walking order</source>
        <translation>ラックを巡回順に一覧表示</translation>
    </message>
    <message>
        <source>Saved filters, shared with the console</source>
        <translation>保存済みフィルター (コンソールと共有)</translation>
    </message>
    <message>
        <source>List them</source>
        <translation>一覧表示</translation>
    </message>
    <message>
        <source>Save one</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>As for node list --filter</source>
        <translation>node list --filter と同じ</translation>
    </message>
    <message>
        <source>Remove one</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>ACTION</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>STATUS</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>DETAIL</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>No actions.</source>
        <translation>アクションはありません。</translation>
    </message>
    <message>
        <source>PART</source>
        <translation>部品</translation>
    </message>
    <message>
        <source>SLOT</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>FIRMWARE</source>
        <translation>ファームウェア</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(空)</translation>
    </message>
    <message>
        <source># Every setting has its default.</source>
        <translation># すべての設定が既定値です。</translation>
    </message>
    <message>
        <source>docs/settings.md lists the settings.</source>
        <translation>設定の一覧は docs/settings.md にあります。</translation>
    </message>
    <message>
        <source>No password was given.</source>
        <translation>パスワードが指定されていません。</translation>
    </message>
    <message>
        <source>Type it at the prompt, pipe it in, or give --reference.</source>
        <translation>プロンプトで入力するか、パイプで渡すか、--reference を指定してください。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>保存しました。</translation>
    </message>
    <message>
        <source>There is no credential &quot;%1&quot;.</source>
        <translation>認証情報「%1」はありません。</translation>
    </message>
    <message>
        <source>See &quot;fleetctl settings show&quot;.</source>
        <translation>&quot;fleetctl settings show&quot; を参照してください。</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>削除しました。</translation>
    </message>
    <message>
        <source>The password that the BMC has now: </source>
        <translation>BMC の現在のパスワード: </translation>
    </message>
    <message>
        <source>Saved. The BMC itself was not changed.</source>
        <translation>保存しました。BMC 自体は変更していません。</translation>
    </message>
    <message>
        <source>PROFILE</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>CPUS</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPUS</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>MODELS</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>The credential&apos;s name</source>
        <translation>認証情報の名前</translation>
    </message>
    <message>
        <source>The store&apos;s site.yaml</source>
        <translation>ストアの site.yaml</translation>
    </message>
    <message>
        <source>Check and print the settings</source>
        <translation>設定を検証して出力</translation>
    </message>
    <message>
        <source>Change one, such as read_only or bmc.trust</source>
        <translation>設定を 1 つ変更 (read_only、bmc.trust など)</translation>
    </message>
    <message>
        <source>Its value; commas separate NTP servers</source>
        <translation>値。NTP サーバーはカンマ区切り</translation>
    </message>
    <message>
        <source>Only at this site</source>
        <translation>このサイトのみ</translation>
    </message>
    <message>
        <source>List the profiles, in the order that they are matched</source>
        <translation>プロファイルを照合順に一覧表示</translation>
    </message>
    <message>
        <source>Logins for BMCs</source>
        <translation>BMC のログイン情報</translation>
    </message>
    <message>
        <source>Add or replace one; the password is asked for, or read from standard input</source>
        <translation>追加または置換。パスワードはプロンプトまたは標準入力から取得</translation>
    </message>
    <message>
        <source>The BMC&apos;s account</source>
        <translation>BMC のアカウント</translation>
    </message>
    <message>
        <source>env:NAME or file:PATH, in place of storing the password</source>
        <translation>パスワードを保存する代わりに env:NAME または file:PATH</translation>
    </message>
    <message>
        <source>Only for this manufacturer</source>
        <translation>このメーカーのみ</translation>
    </message>
    <message>
        <source>Only for this model</source>
        <translation>このモデルのみ</translation>
    </message>
    <message>
        <source>Tell us a device&apos;s BMC password after it was changed or reset elsewhere</source>
        <translation>他で変更またはリセットされたデバイスの BMC パスワードを入力</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message>
        <source>Choose another --dir.</source>
        <translation>別の --dir を選んでください。</translation>
    </message>
    <message>
        <source>Where to write inventory.csv, site.yaml and effects.jsonl</source>
        <translation>inventory.csv、site.yaml、effects.jsonl の出力先</translation>
    </message>
    <message>
        <source>How many servers</source>
        <translation>サーバーの台数</translation>
    </message>
    <message>
        <source>The first port; 0 takes any free ones</source>
        <translation>最初のポート。0 は任意の空きポートを使用</translation>
    </message>
    <message>
        <source>Decides serials and faults</source>
        <translation>シリアルと障害を決める値</translation>
    </message>
    <message>
        <source>No faults</source>
        <translation>障害なし</translation>
    </message>
    <message>
        <source>Most racks are already in service, with tenants</source>
        <translation>大半のラックがテナント付きで稼働済み</translation>
    </message>
    <message>
        <source>Serve these captured Redfish trees in place of a hall</source>
        <translation>ホールの代わりに、キャプチャしたこれらの Redfish ツリーを提供</translation>
    </message>
    <message>
        <source>Added to every reply, such as 20ms</source>
        <translation>各応答に加える遅延 (例: 20ms)</translation>
    </message>
    <message>
        <source>How long a reboot takes</source>
        <translation>再起動にかかる時間</translation>
    </message>
    <message>
        <source>End when standard input closes</source>
        <translation>標準入力が閉じたら終了</translation>
    </message>
    <message>
        <source>Port %1 cannot be used: %2.</source>
        <translation>ポート %1 を使用できません: %2。</translation>
    </message>
    <message>
        <source>Choose another --port, or 0 for any free ones.</source>
        <translation>別の --port を選ぶか、0 で任意の空きポートを使ってください。</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 に書き込めません。</translation>
    </message>
    <message>
        <source>The hall needs more ports than there are above %1.</source>
        <translation>ホールに必要なポート数が、%1 より上のポート数を超えています。</translation>
    </message>
    <message>
        <source>Choose a lower --port, or fewer --nodes.</source>
        <translation>--port を小さくするか、--nodes を減らしてください。</translation>
    </message>
    <message>
        <source>%1 is not a readable capture of at most 256 MiB.</source>
        <translation>%1 は 256 MiB 以下の読み取り可能なキャプチャではありません。</translation>
    </message>
    <message>
        <source>Give a JSON object that maps each URI, /redfish/v1 among them, to its body.</source>
        <translation>/redfish/v1 を含む各 URI を本文に対応付けた JSON オブジェクトを指定してください。</translation>
    </message>
    <message>
        <source>Two captures are called &quot;%1&quot;.</source>
        <translation>「%1」という名前のキャプチャが 2 つあります。</translation>
    </message>
    <message>
        <source>Rename one.</source>
        <translation>一方の名前を変更してください。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 を読み取れません: %2。</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>パスと権限を確認してください。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 は上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>Check that it is the right file, or split it.</source>
        <translation>正しいファイルか確認するか、分割してください。</translation>
    </message>
    <message>
        <source>Check that its folder exists, has room, and may be written to.</source>
        <translation>フォルダーが存在し、空きがあり、書き込み可能か確認してください。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON at byte %2: %3.</source>
        <translation>%1 は %2 バイト目で JSON として不正です: %3。</translation>
    </message>
    <message>
        <source>Export it again.</source>
        <translation>もう一度エクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 is an old Excel file, or has a password.</source>
        <translation>%1 は古い形式の Excel ファイルか、パスワード付きです。</translation>
    </message>
    <message>
        <source>Save it as XLSX without a password, or as CSV.</source>
        <translation>パスワードなしの XLSX か、CSV で保存してください。</translation>
    </message>
    <message>
        <source>%1 is not a readable XLSX workbook: %2.</source>
        <translation>%1 は読み取り可能な XLSX ブックではありません: %2。</translation>
    </message>
    <message>
        <source>Save it again as XLSX or CSV.</source>
        <translation>XLSX または CSV で保存し直してください。</translation>
    </message>
    <message>
        <source>a part of it unpacks to more than %1 MiB</source>
        <translation>一部の展開後のサイズが %1 MiB を超えます</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked</source>
        <translation>%1 を展開できません</translation>
    </message>
    <message>
        <source>it has a DTD</source>
        <translation>DTD が含まれています</translation>
    </message>
    <message>
        <source>it has no worksheet</source>
        <translation>ワークシートがありません</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation>ブックを作成できませんでした: %1</translation>
    </message>
    <message>
        <source>Check the room in the temporary folder, or export as CSV.</source>
        <translation>一時フォルダーの空きを確認するか、CSV でエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 sent a reply of more than %2 MiB.</source>
        <translation>%1 が %2 MiB を超える応答を返しました。</translation>
    </message>
    <message>
        <source>Check that it is a BMC, and restart it.</source>
        <translation>BMC であることを確認し、再起動してください。</translation>
    </message>
    <message>
        <source>no answer in %1</source>
        <translation>%1 以内に応答なし</translation>
    </message>
    <message>
        <source>Nothing vouches for the certificate of %1, SHA-256 %2. No credential was sent.</source>
        <translation>%1 の証明書 (SHA-256 %2) を保証するものがありません。認証情報は送信していません。</translation>
    </message>
    <message>
        <source>Compare it with the one that the BMC shows, then pin it (in fleetctl, --fingerprint).</source>
        <translation>BMC に表示されるものと比較してから、ピン留めしてください (fleetctl では --fingerprint)。</translation>
    </message>
    <message>
        <source>The certificate of %1 is not the pinned one: it has changed, or this is another machine. Offered: SHA-256 %2. No credential was sent.</source>
        <translation>%1 の証明書がピン留めしたものと異なります。変更されたか、別のマシンです。提示された証明書: SHA-256 %2。認証情報は送信していません。</translation>
    </message>
    <message>
        <source>Find out why before you trust the new one.</source>
        <translation>新しい証明書を信頼する前に、理由を確認してください。</translation>
    </message>
    <message>
        <source>A request was sent to %1, and its reply was lost.</source>
        <translation>%1 に要求を送信しましたが、応答が失われました。</translation>
    </message>
    <message>
        <source>It may have taken effect. Look at the machine before asking again.</source>
        <translation>反映されている可能性があります。再要求する前にマシンを確認してください。</translation>
    </message>
    <message>
        <source>%1 holds no certificate.</source>
        <translation>%1 に証明書がありません。</translation>
    </message>
    <message>
        <source>Give the full path of the authority&apos;s PEM file.</source>
        <translation>認証局の PEM ファイルのフルパスを指定してください。</translation>
    </message>
    <message>
        <source>%1 does not answer (%2).</source>
        <translation>%1 が応答しません (%2)。</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s power, cable and address, and retry.</source>
        <translation>BMC の電源、ケーブル、アドレスを確認して再試行してください。</translation>
    </message>
    <message>
        <source>It was interrupted.</source>
        <translation>中断されました。</translation>
    </message>
    <message>
        <source>The collection %1 has more than %2 members or %3 pages.</source>
        <translation>コレクション %1 が %2 メンバーまたは %3 ページを超えています。</translation>
    </message>
    <message>
        <source>Restart the BMC, and retry.</source>
        <translation>BMC を再起動して再試行してください。</translation>
    </message>
    <message>
        <source>The service lists no systems, chassis or managers.</source>
        <translation>サービスにシステム、シャーシ、マネージャーがありません。</translation>
    </message>
    <message>
        <source>Check that the address is a Redfish BMC.</source>
        <translation>アドレスが Redfish BMC のものか確認してください。</translation>
    </message>
    <message>
        <source>This equipment has no host system.</source>
        <translation>この機器にはホストシステムがありません。</translation>
    </message>
    <message>
        <source>Power, boot and BIOS apply to servers and switches only.</source>
        <translation>電源、ブート、BIOS はサーバーとスイッチのみが対象です。</translation>
    </message>
    <message>
        <source>The BMC answered %1 to %2 %3.</source>
        <translation>BMC は %2 %3 に %1 を返しました。</translation>
    </message>
    <message>
        <source>The BMC allows nothing until its password is changed.</source>
        <translation>パスワードを変更するまで、BMC は何も許可しません。</translation>
    </message>
    <message>
        <source>Enrol the machine, or change the password on the BMC.</source>
        <translation>マシンを登録するか、BMC でパスワードを変更してください。</translation>
    </message>
    <message>
        <source>Check the user and the password.</source>
        <translation>ユーザーとパスワードを確認してください。</translation>
    </message>
    <message>
        <source>Check that the account has the right to do this.</source>
        <translation>アカウントにこの操作の権限があるか確認してください。</translation>
    </message>
    <message>
        <source>Check that the address is a Redfish BMC, and that its firmware is current.</source>
        <translation>アドレスが Redfish BMC のもので、ファームウェアが最新か確認してください。</translation>
    </message>
    <message>
        <source>Try again when the BMC is less busy.</source>
        <translation>BMC の負荷が下がってから再試行してください。</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s log, and retry.</source>
        <translation>BMC のログを確認して再試行してください。</translation>
    </message>
    <message>
        <source>The BMC&apos;s task for %1 ended as %2.</source>
        <translation>%1 の BMC タスクは %2 で終了しました。</translation>
    </message>
    <message>
        <source>The BMC&apos;s task for %1 has not ended.</source>
        <translation>%1 の BMC タスクが終了していません。</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s task list, and retry.</source>
        <translation>BMC のタスク一覧を確認して再試行してください。</translation>
    </message>
    <message>
        <source>%1 refused the password of &quot;%2&quot;.</source>
        <translation>%1 が「%2」のパスワードを拒否しました。</translation>
    </message>
    <message>
        <source>Correct the credential before you retry: a few wrong passwords lock the account.</source>
        <translation>再試行の前に認証情報を修正してください。パスワードを数回誤るとアカウントがロックされます。</translation>
    </message>
    <message>
        <source>%1 is plain HTTP, so it has no certificate to compare.</source>
        <translation>%1 は平文の HTTP のため、比較する証明書がありません。</translation>
    </message>
    <message>
        <source>Use its https:// address.</source>
        <translation>https:// のアドレスを使ってください。</translation>
    </message>
    <message>
        <source>the reply to the login was lost</source>
        <translation>ログインへの応答が失われました</translation>
    </message>
    <message>
        <source>%1 has no free session; the password was not refused.</source>
        <translation>%1 に空きセッションがありません。パスワードが拒否されたわけではありません。</translation>
    </message>
    <message>
        <source>Wait for one to time out, or close a program that holds some.</source>
        <translation>セッションのタイムアウトを待つか、セッションを保持しているプログラムを閉じてください。</translation>
    </message>
    <message>
        <source>%1 wants a login.</source>
        <translation>%1 にはログインが必要です。</translation>
    </message>
    <message>
        <source>No password is sent over plain HTTP. Use its https:// address.</source>
        <translation>平文の HTTP ではパスワードを送信しません。https:// のアドレスを使ってください。</translation>
    </message>
    <message>
        <source>Give a user and a password (for fleetctl, in FLEET_BMC_USER and FLEET_BMC_PASSWORD).</source>
        <translation>ユーザーとパスワードを指定してください (fleetctl では FLEET_BMC_USER と FLEET_BMC_PASSWORD)。</translation>
    </message>
    <message>
        <source>The reply to GET %1 is not JSON.</source>
        <translation>GET %1 への応答が JSON ではありません。</translation>
    </message>
    <message>
        <source>The BMC does not offer this, or links to another host for it.</source>
        <translation>BMC はこれを提供していないか、別のホストへリンクしています。</translation>
    </message>
    <message>
        <source>Check that its firmware is current.</source>
        <translation>ファームウェアが最新か確認してください。</translation>
    </message>
    <message>
        <source>This connection is read-only, so nothing was written.</source>
        <translation>この接続は読み取り専用のため、何も書き込んでいません。</translation>
    </message>
    <message>
        <source>Switch read-only off in the settings.</source>
        <translation>設定で読み取り専用をオフにしてください。</translation>
    </message>
    <message>
        <source>The BMC did not apply %1: wanted %2, found %3.</source>
        <translation>BMC が%1を適用しませんでした。要求値は %2、実際は %3 です。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s log and its firmware, and retry.</source>
        <translation>BMC のログとファームウェアを確認して再試行してください。</translation>
    </message>
    <message>
        <source>The BMC offers none of %1.</source>
        <translation>BMC は %1 のいずれも提供していません。</translation>
    </message>
    <message>
        <source>It offers: %1.</source>
        <translation>提供されているもの: %1。</translation>
    </message>
    <message>
        <source>The BMC cannot boot from %1.</source>
        <translation>BMC は %1 からブートできません。</translation>
    </message>
    <message>
        <source>the boot override</source>
        <translation>ブートオーバーライド</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>点灯</translation>
    </message>
    <message>
        <source>out</source>
        <translation>消灯</translation>
    </message>
    <message>
        <source>the locator</source>
        <translation>ID LED</translation>
    </message>
    <message>
        <source>The BMC has no locator LED.</source>
        <translation>この BMC に ID LED はありません。</translation>
    </message>
    <message>
        <source>Find the machine by its rack and unit.</source>
        <translation>ラックとユニットでマシンを探してください。</translation>
    </message>
    <message>
        <source>The BMC has no local account &quot;%1&quot;.</source>
        <translation>BMC にローカルアカウント「%1」がありません。</translation>
    </message>
    <message>
        <source>Enrol with the BMC&apos;s own factory account.</source>
        <translation>BMC の工場出荷時アカウントで登録してください。</translation>
    </message>
    <message>
        <source>The BMC has no room for another account.</source>
        <translation>BMC にアカウントを追加する空きがありません。</translation>
    </message>
    <message>
        <source>Remove one on the BMC, and retry.</source>
        <translation>BMC で 1 つ削除して再試行してください。</translation>
    </message>
    <message>
        <source>the account</source>
        <translation>アカウント</translation>
    </message>
    <message>
        <source>the host name</source>
        <translation>ホスト名</translation>
    </message>
    <message>
        <source>NTP</source>
        <translation>NTP</translation>
    </message>
    <message>
        <source>it switched off</source>
        <translation>オフの状態</translation>
    </message>
    <message>
        <source>host name</source>
        <translation>ホスト名</translation>
    </message>
    <message>
        <source>The secret &quot;%1&quot; cannot be decrypted with this store&apos;s key.</source>
        <translation>シークレット「%1」はこのストアの鍵では復号できません。</translation>
    </message>
    <message>
        <source>libsodium could not start.</source>
        <translation>libsodium を開始できませんでした。</translation>
    </message>
    <message>
        <source>Check that /dev/urandom can be read.</source>
        <translation>/dev/urandom を読み取れるか確認してください。</translation>
    </message>
    <message>
        <source>The secret %1 is missing or empty.</source>
        <translation>シークレット %1 がないか、空です。</translation>
    </message>
    <message>
        <source>Set it where the engine runs, and retry.</source>
        <translation>エンジンが動作する環境で設定して再試行してください。</translation>
    </message>
    <message>
        <source>%1 does not hold a key.</source>
        <translation>%1 に鍵がありません。</translation>
    </message>
    <message>
        <source>Restore it from a backup: it is 64 hexadecimal digits.</source>
        <translation>バックアップから復元してください。鍵は 64 桁の 16 進数です。</translation>
    </message>
    <message>
        <source>The keychain cannot be used: %1.</source>
        <translation>キーチェーンを使用できません: %1。</translation>
    </message>
    <message>
        <source>Sign in to the desktop and unlock its keychain.</source>
        <translation>デスクトップにサインインし、キーチェーンのロックを解除してください。</translation>
    </message>
    <message>
        <source>The keychain</source>
        <translation>キーチェーン</translation>
    </message>
    <message>
        <source>The store has secrets, and its key %1 is missing.</source>
        <translation>ストアにシークレットがありますが、鍵 %1 がありません。</translation>
    </message>
    <message>
        <source>Restore that file from a backup. The secrets were left as they are.</source>
        <translation>そのファイルをバックアップから復元してください。シークレットはそのまま残しています。</translation>
    </message>
    <message>
        <source>Every user of this machine can read the key %1.</source>
        <translation>このマシンの全ユーザーが鍵 %1 を読み取れます。</translation>
    </message>
    <message>
        <source>Run &quot;chmod 600&quot; on it.</source>
        <translation>そのファイルに &quot;chmod 600&quot; を実行してください。</translation>
    </message>
    <message>
        <source>The key %1 cannot be written.</source>
        <translation>鍵 %1 を書き込めません。</translation>
    </message>
    <message>
        <source>Check the disk, and that you may write to the store&apos;s folder.</source>
        <translation>ディスクと、ストアのフォルダーへの書き込み権限を確認してください。</translation>
    </message>
    <message>
        <source>The keychain did not keep the key.</source>
        <translation>キーチェーンに鍵が保存されませんでした。</translation>
    </message>
    <message>
        <source>The key stays in its file.</source>
        <translation>鍵はファイルに残ります。</translation>
    </message>
    <message>
        <source>An event is missing or out of order before the one at position %1.</source>
        <translation>位置 %1 のイベントの前に、欠落または順序の誤りがあります。</translation>
    </message>
    <message>
        <source>The event at position %1 has been changed.</source>
        <translation>位置 %1 のイベントが変更されています。</translation>
    </message>
    <message>
        <source>The end of the journal is missing.</source>
        <translation>ジャーナルの末尾が欠落しています。</translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is not what the journal says.</source>
        <translation>レコード「%1」がジャーナルの内容と一致しません。</translation>
    </message>
    <message>
        <source>%1 has format %2, and this version reads formats up to %3.</source>
        <translation>%1 の形式は %2 ですが、このバージョンが読めるのは形式 %3 までです。</translation>
    </message>
    <message>
        <source>Upgrade Fleet Console. The file was not changed.</source>
        <translation>Fleet Console をアップグレードしてください。ファイルは変更していません。</translation>
    </message>
    <message>
        <source>Free some space on its disk. Nothing that was saved before is lost.</source>
        <translation>ディスクの空きを確保してください。保存済みの内容は失われていません。</translation>
    </message>
    <message>
        <source>Another program has held it for a minute. Try again when that has finished.</source>
        <translation>別のプログラムが 1 分間使用し続けています。終了後に再試行してください。</translation>
    </message>
    <message>
        <source>Keep a copy of the folder, then restore it from a backup.</source>
        <translation>フォルダーのコピーを取ってから、バックアップから復元してください。</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>%1 を使用できません: %2。</translation>
    </message>
    <message>
        <source>This is not a NetBox device type: it has no model.</source>
        <translation>モデルがないため、NetBox のデバイスタイプではありません。</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, the limit for YAML.</source>
        <translation>%1 は YAML の上限である 1 MiB を超えています。</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>正しいファイルか確認してください。</translation>
    </message>
    <message>
        <source>The file holds more than %1 documents.</source>
        <translation>ファイル内のドキュメントが %1 個を超えています。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2 行目: %3</translation>
    </message>
    <message>
        <source>Correct that line; indent with spaces, not tabs.</source>
        <translation>その行を修正してください。インデントにはタブではなくスペースを使います。</translation>
    </message>
    <message>
        <source>A single value is expected here.</source>
        <translation>ここには単一の値が必要です。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a duration such as 30s, 10m, 2h or 1d</source>
        <translation>30s、10m、2h、1d のような期間</translation>
    </message>
    <message>
        <source>Lines of the form &quot;name: value&quot; are expected here.</source>
        <translation>ここには &quot;name: value&quot; 形式の行が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice.</source>
        <translation>「%1」が 2 回指定されています。</translation>
    </message>
    <message>
        <source>The file holds more than %1 values.</source>
        <translation>ファイル内の値が %1 個を超えています。</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2.</source>
        <translation>「%1」は %2 ではありません。</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot; here. Did you mean &quot;%2&quot;?</source>
        <translation>ここに設定「%1」はありません。「%2」ではありませんか?</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a duration of ten years or less.</source>
        <translation>「%1」は 10 年以下の期間ではありません。</translation>
    </message>
    <message>
        <source>Write a number and s, m, h or d, such as 30m.</source>
        <translation>30m のように、数値と s、m、h、d のいずれかを書いてください。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 日</translation>
    </message>
    <message>
        <source>never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>%1前</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>キュー内</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>期限切れ</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>キャンセル済み</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未開始</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>Read BMC</source>
        <translation>BMC 読み取り</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>Enrol</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>Cordon</source>
        <translation>閉塞</translation>
    </message>
    <message>
        <source>Uncordon</source>
        <translation>閉塞解除</translation>
    </message>
    <message>
        <source>Light locator</source>
        <translation>ID LED 点灯</translation>
    </message>
    <message>
        <source>Put out locator</source>
        <translation>ID LED 消灯</translation>
    </message>
    <message>
        <source>Power on</source>
        <translation>電源オン</translation>
    </message>
    <message>
        <source>Power off</source>
        <translation>電源オフ</translation>
    </message>
    <message>
        <source>Power cycle</source>
        <translation>電源再投入</translation>
    </message>
    <message>
        <source>Set next boot</source>
        <translation>次回ブート設定</translation>
    </message>
    <message>
        <source>Boot device</source>
        <translation>ブートデバイス</translation>
    </message>
    <message>
        <source>Set BIOS attribute</source>
        <translation>BIOS 属性設定</translation>
    </message>
    <message>
        <source>Attribute=Value</source>
        <translation>属性=値</translation>
    </message>
    <message>
        <source>Rotate BMC password</source>
        <translation>BMC パスワード更新</translation>
    </message>
    <message>
        <source>Add read-only BMC account</source>
        <translation>読み取り専用 BMC アカウント追加</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>ユーザー名</translation>
    </message>
    <message>
        <source>Trust certificate</source>
        <translation>証明書を信頼</translation>
    </message>
    <message>
        <source>SHA-256 fingerprint</source>
        <translation>SHA-256 フィンガープリント</translation>
    </message>
    <message>
        <source>Take permit to touch</source>
        <translation>作業許可を取得</translation>
    </message>
    <message>
        <source>End permit</source>
        <translation>作業許可を終了</translation>
    </message>
    <message>
        <source>Record inspection</source>
        <translation>点検を記録</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>隔離</translation>
    </message>
    <message>
        <source>Release from quarantine</source>
        <translation>隔離解除</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>廃棄</translation>
    </message>
    <message>
        <source>Reveal BMC password</source>
        <translation>BMC パスワード表示</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Reset breaker</source>
        <translation>ブレーカーをリセット</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>%1 cannot take the value &quot;%2&quot;.</source>
        <translation>%1 に値「%2」は指定できません。</translation>
    </message>
    <message>
        <source>Write Attribute=Value.</source>
        <translation>属性=値 の形式で書いてください。</translation>
    </message>
    <message>
        <source>A BIOS password would be written to the journal.</source>
        <translation>BIOS パスワードがジャーナルに書き込まれてしまいます。</translation>
    </message>
    <message>
        <source>Set it on the BMC itself.</source>
        <translation>BMC で直接設定してください。</translation>
    </message>
    <message>
        <source>Use up to 16 letters, digits, hyphens and underscores.</source>
        <translation>英字、数字、ハイフン、アンダースコアを 16 文字以内で使ってください。</translation>
    </message>
    <message>
        <source>Leave the value out.</source>
        <translation>値は省略してください。</translation>
    </message>
    <message>
        <source>The settings changed.</source>
        <translation>設定が変更されました。</translation>
    </message>
    <message>
        <source>The store was confirmed as the authority in its new place.</source>
        <translation>ストアが新しい場所で正本として確定されました。</translation>
    </message>
    <message>
        <source>The store has moved.</source>
        <translation>ストアが移動されました。</translation>
    </message>
    <message>
        <source>It was asked for before the store was moved or restored.</source>
        <translation>ストアの移動または復元より前に要求されたものです。</translation>
    </message>
    <message>
        <source>Ask again if it is still wanted.</source>
        <translation>まだ必要なら、もう一度要求してください。</translation>
    </message>
    <message>
        <source>Queued.</source>
        <translation>キューに入れました。</translation>
    </message>
    <message>
        <source>%1 has the role %2, and this needs %3.</source>
        <translation>%1 のロールは %2 ですが、これには %3 が必要です。</translation>
    </message>
    <message>
        <source>Its custody has changed since this was asked: it was &quot;%1&quot; and is now &quot;%2&quot;.</source>
        <translation>要求後に管理区分が「%1」から「%2」に変わりました。</translation>
    </message>
    <message>
        <source>Look at the device, and ask again if it is still right.</source>
        <translation>デバイスを確認し、問題がなければもう一度要求してください。</translation>
    </message>
    <message>
        <source>The site %1 is read-only.</source>
        <translation>サイト %1 は読み取り専用です。</translation>
    </message>
    <message>
        <source>Switch that off in the settings to let us write to its hardware.</source>
        <translation>ハードウェアに書き込むには、設定でオフにしてください。</translation>
    </message>
    <message>
        <source>%1 holds a permit to touch it (%2).</source>
        <translation>%1 が作業許可を保持しています (%2)。</translation>
    </message>
    <message>
        <source>Ask again when the permit has ended.</source>
        <translation>作業許可の終了後にもう一度要求してください。</translation>
    </message>
    <message>
        <source>It is held for inspection. %1</source>
        <translation>点検のため保留中です。%1</translation>
    </message>
    <message>
        <source>Look at the machine, then record the inspection (clear-inspection).</source>
        <translation>マシンを確認してから、点検を記録してください (clear-inspection)。</translation>
    </message>
    <message>
        <source>It is in a customer&apos;s custody.</source>
        <translation>顧客の管理下にあります。</translation>
    </message>
    <message>
        <source>It is in the custody of %1.</source>
        <translation>%1 の管理下にあります。</translation>
    </message>
    <message>
        <source>A lead other than %1 must approve.</source>
        <translation>%1 以外のシフトリーダーの承認が必要です。</translation>
    </message>
    <message>
        <source>Will run</source>
        <translation>実行予定</translation>
    </message>
    <message>
        <source>Will wait</source>
        <translation>待機予定</translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>ラック %1</translation>
    </message>
    <message>
        <source>NVLink domain %1</source>
        <translation>NVLink ドメイン %1</translation>
    </message>
    <message>
        <source>cluster %1</source>
        <translation>クラスター %1</translation>
    </message>
    <message>
        <source>%1 has already asked for &quot;%2&quot; on it (action %3).</source>
        <translation>%1 がすでに「%2」を要求しています (アクション %3)。</translation>
    </message>
    <message>
        <source>Follow that action instead.</source>
        <translation>代わりにそのアクションを追跡してください。</translation>
    </message>
    <message>
        <source>This starts when that has ended.</source>
        <translation>その終了後に開始します。</translation>
    </message>
    <message>
        <source>Ask again when that has ended, or cancel it.</source>
        <translation>その終了後にもう一度要求するか、それをキャンセルしてください。</translation>
    </message>
    <message>
        <source>The circuit breaker of %1 allows %2 disruptions in %3, and that has been reached.</source>
        <translation>%1 のブレーカーが許容する中断は %3 あたり %2 件で、上限に達しました。</translation>
    </message>
    <message>
        <source>A lead must review what has happened, and reset it.</source>
        <translation>シフトリーダーが経緯を確認し、リセットする必要があります。</translation>
    </message>
    <message>
        <source>The budget of %1 is spent: %2 in service may be disrupted at once.</source>
        <translation>%1 の許容枠を使い切りました。同時に中断できる稼働中デバイスは %2 台です。</translation>
    </message>
    <message>
        <source>This starts when another has ended.</source>
        <translation>他のものが終了すると開始します。</translation>
    </message>
    <message>
        <source>It had not started by %1.</source>
        <translation>%1 までに開始しませんでした。</translation>
    </message>
    <message>
        <source>The device is not in the inventory.</source>
        <translation>デバイスがインベントリにありません。</translation>
    </message>
    <message>
        <source>Import it first.</source>
        <translation>先にインポートしてください。</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>理由: %1</translation>
    </message>
    <message>
        <source>Its lifecycle is &quot;%1&quot;.</source>
        <translation>ライフサイクルは「%1」です。</translation>
    </message>
    <message>
        <source>The hold belongs to %1 (%2).</source>
        <translation>この保留の所有者は %1 です (%2)。</translation>
    </message>
    <message>
        <source>Each owner lifts their own. A lead may lift another&apos;s by naming its owner, with a reason.</source>
        <translation>保留は各所有者が自分で解除します。シフトリーダーは、所有者と理由を指定すれば他者の保留も解除できます。</translation>
    </message>
    <message>
        <source>The hold belongs to %1.</source>
        <translation>この保留の所有者は %1 です。</translation>
    </message>
    <message>
        <source>Lifting it takes a lead and a reason.</source>
        <translation>解除にはシフトリーダーと理由が必要です。</translation>
    </message>
    <message>
        <source>It was already running when it was imported, and enrolment may reboot it.</source>
        <translation>インポート時にすでに稼働しており、登録すると再起動するおそれがあります。</translation>
    </message>
    <message>
        <source>Adopt it instead. If it is new, import it with the status &quot;planned&quot;.</source>
        <translation>代わりに取り込んでください。新品であれば、ステータス &quot;planned&quot; でインポートしてください。</translation>
    </message>
    <message>
        <source>Only a planned device, or one whose enrolment failed, is enrolled.</source>
        <translation>登録できるのは、計画済みのデバイスか登録に失敗したデバイスだけです。</translation>
    </message>
    <message>
        <source>To read its BMC again, use refresh.</source>
        <translation>BMC を再度読み取るには refresh を使ってください。</translation>
    </message>
    <message>
        <source>Speak to them first.</source>
        <translation>先に本人と話してください。</translation>
    </message>
    <message>
        <source>The BMC offered %1, which is another certificate.</source>
        <translation>BMC が提示したのは別の証明書 %1 です。</translation>
    </message>
    <message>
        <source>Check the fingerprint at the machine.</source>
        <translation>実機でフィンガープリントを確認してください。</translation>
    </message>
    <message>
        <source>It is already in quarantine.</source>
        <translation>すでに隔離されています。</translation>
    </message>
    <message>
        <source>It is not in quarantine.</source>
        <translation>隔離されていません。</translation>
    </message>
    <message>
        <source>Its custody is &quot;%1&quot;.</source>
        <translation>管理区分は「%1」です。</translation>
    </message>
    <message>
        <source>Only a device in our own custody is retired.</source>
        <translation>廃棄できるのは自社管理のデバイスだけです。</translation>
    </message>
    <message>
        <source>It is retired.</source>
        <translation>廃棄済みです。</translation>
    </message>
    <message>
        <source>It has no BMC address.</source>
        <translation>BMC アドレスがありません。</translation>
    </message>
    <message>
        <source>Import a file that gives one, in a column such as bmc_address or OOB IP.</source>
        <translation>bmc_address や OOB IP などの列にアドレスがあるファイルをインポートしてください。</translation>
    </message>
    <message>
        <source>Imported from %1.</source>
        <translation>%1 からインポートしました。</translation>
    </message>
    <message>
        <source>Updated from %1. %2</source>
        <translation>%1 から更新しました。%2</translation>
    </message>
    <message>
        <source>The action has already ended: %1.</source>
        <translation>アクションはすでに終了しています: %1。</translation>
    </message>
    <message>
        <source>The action belongs to %1.</source>
        <translation>このアクションは %1 のものです。</translation>
    </message>
    <message>
        <source>Ask them, or an operator.</source>
        <translation>本人かオペレーターに依頼してください。</translation>
    </message>
    <message>
        <source>%1 asked to cancel.</source>
        <translation>%1 がキャンセルを要求しました。</translation>
    </message>
    <message>
        <source>Cancelled by %1.</source>
        <translation>%1 がキャンセルしました。</translation>
    </message>
    <message>
        <source>The action is not waiting for approval.</source>
        <translation>このアクションは承認待ちではありません。</translation>
    </message>
    <message>
        <source>Approving this needs the role %1.</source>
        <translation>承認にはロール %1 が必要です。</translation>
    </message>
    <message>
        <source>Ask somebody with that role.</source>
        <translation>そのロールを持つ人に依頼してください。</translation>
    </message>
    <message>
        <source>Trusted the certificate %1.</source>
        <translation>証明書 %1 を信頼しました。</translation>
    </message>
    <message>
        <source>Nobody approves their own request.</source>
        <translation>自分の要求は承認できません。</translation>
    </message>
    <message>
        <source>Ask another lead.</source>
        <translation>別のシフトリーダーに依頼してください。</translation>
    </message>
    <message>
        <source>Approved by %1.</source>
        <translation>%1 が承認しました。</translation>
    </message>
    <message>
        <source>There is no such action.</source>
        <translation>そのようなアクションはありません。</translation>
    </message>
    <message>
        <source>%1 Trying again in %2.</source>
        <translation>%1 %2後に再試行します。</translation>
    </message>
    <message>
        <source>The step passed its deadline of %1. %2</source>
        <translation>ステップが期限の %1 を超えました。%2</translation>
    </message>
    <message>
        <source>Look at the machine&apos;s console, then retry.</source>
        <translation>マシンのコンソールを確認してから再試行してください。</translation>
    </message>
    <message>
        <source>Started.</source>
        <translation>開始しました。</translation>
    </message>
    <message>
        <source>Started. Reason: %1</source>
        <translation>開始しました。理由: %1</translation>
    </message>
    <message>
        <source>Compare the fingerprint with the BMC&apos;s own, then approve.</source>
        <translation>フィンガープリントを BMC のものと比較してから承認してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may already have reached the machine.</source>
        <translation>「%1」はすでにマシンに届いている可能性があります。</translation>
    </message>
    <message>
        <source>The run&apos;s workflow is missing from the store.</source>
        <translation>この実行のワークフローがストアにありません。</translation>
    </message>
    <message>
        <source>Verify the journal, then retry.</source>
        <translation>ジャーナルを検証してから再試行してください。</translation>
    </message>
    <message>
        <source>The certificate is now trusted.</source>
        <translation>証明書を信頼しました。</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前面</translation>
    </message>
    <message>
        <source>Rear</source>
        <translation>背面</translation>
    </message>
    <message>
        <source>Unnamed (%1)</source>
        <translation>名前なし (%1)</translation>
    </message>
    <message>
        <source>No device has the name, serial or id &quot;%1&quot;.</source>
        <translation>名前、シリアル、ID が「%1」のデバイスはありません。</translation>
    </message>
    <message>
        <source>See &quot;fleetctl node list&quot;.</source>
        <translation>&quot;fleetctl node list&quot; を参照してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 devices.</source>
        <translation>「%1」に該当するデバイスが %2 台あります。</translation>
    </message>
    <message>
        <source>Give one by its id: %1.</source>
        <translation>ID で 1 台を指定してください: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of one action.</source>
        <translation>ID「%1」ではアクションを 1 件に特定できません。</translation>
    </message>
    <message>
        <source>See &quot;fleetctl action list&quot;.</source>
        <translation>&quot;fleetctl action list&quot; を参照してください。</translation>
    </message>
    <message>
        <source>U%1</source>
        <translation>U%1</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>DIMM</source>
        <translation>DIMM</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>ドライブ</translation>
    </message>
    <message>
        <source>PSU</source>
        <translation>PSU</translation>
    </message>
    <message>
        <source>A BMC address may not hold a user or a password.</source>
        <translation>BMC アドレスにユーザーやパスワードは含められません。</translation>
    </message>
    <message>
        <source>Give the address alone, and the login as a credential.</source>
        <translation>アドレスだけを指定し、ログイン情報は認証情報として指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a BMC address.</source>
        <translation>「%1」は BMC アドレスではありません。</translation>
    </message>
    <message>
        <source>Write an IP address, a host name or an https:// URL.</source>
        <translation>IP アドレス、ホスト名、または https:// の URL を書いてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a SHA-256 fingerprint.</source>
        <translation>「%1」は SHA-256 フィンガープリントではありません。</translation>
    </message>
    <message>
        <source>Give its 64 hexadecimal digits, with or without colons.</source>
        <translation>64 桁の 16 進数を指定してください (コロンは任意)。</translation>
    </message>
    <message>
        <source>%1 is a number, and &quot;%2&quot; is not.</source>
        <translation>%1 は数値ですが、「%2」は数値ではありません。</translation>
    </message>
    <message>
        <source>Write, for example, %1&gt;=8.</source>
        <translation>たとえば %1&gt;=8 と書いてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of %2.</source>
        <translation>「%1」は %2 の値ではありません。</translation>
    </message>
    <message>
        <source>%1 is text, so it has no more or less.</source>
        <translation>%1 はテキストのため、大小の比較はできません。</translation>
    </message>
    <message>
        <source>Write %1:VALUE; * stands for any characters.</source>
        <translation>%1:VALUE と書いてください。* は任意の文字列を表します。</translation>
    </message>
    <message>
        <source>There is no field &quot;%1&quot;.</source>
        <translation>フィールド「%1」はありません。</translation>
    </message>
    <message>
        <source>Did you mean %1? To search for the text itself, put it in double quotes.</source>
        <translation>%1 ではありませんか? 文字列そのものを検索するには、二重引用符で囲んでください。</translation>
    </message>
    <message>
        <source>The query is longer than %1 characters.</source>
        <translation>クエリが %1 文字を超えています。</translation>
    </message>
    <message>
        <source>Shorten it with wildcards.</source>
        <translation>ワイルドカードで短くしてください。</translation>
    </message>
    <message>
        <source>A quotation mark is not closed.</source>
        <translation>引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>Add the closing one.</source>
        <translation>閉じる引用符を追加してください。</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>計画済み</translation>
    </message>
    <message>
        <source>Discovered</source>
        <translation>検出済み</translation>
    </message>
    <message>
        <source>Enrolling</source>
        <translation>登録中</translation>
    </message>
    <message>
        <source>Validating</source>
        <translation>検証中</translation>
    </message>
    <message>
        <source>Burn-in</source>
        <translation>バーンイン</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>利用可能</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修理</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>廃棄済み</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Degraded</source>
        <translation>劣化</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>事業者</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>顧客</translation>
    </message>
    <message>
        <source>Reclaim</source>
        <translation>回収</translation>
    </message>
    <message>
        <source>Cordoned</source>
        <translation>閉塞中</translation>
    </message>
    <message>
        <source>Permit to touch</source>
        <translation>作業許可</translation>
    </message>
    <message>
        <source>Held for inspection</source>
        <translation>点検保留中</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>隔離中</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Powering on</source>
        <translation>電源オン処理中</translation>
    </message>
    <message>
        <source>Powering off</source>
        <translation>電源オフ処理中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 は空です。</translation>
    </message>
    <message>
        <source>Export it again, with its header row.</source>
        <translation>ヘッダー行を含めて、もう一度エクスポートしてください。</translation>
    </message>
    <message>
        <source>No column is headed &quot;%1&quot;.</source>
        <translation>見出しが「%1」の列はありません。</translation>
    </message>
    <message>
        <source>Write HEADER=FIELD, with one of: %1.</source>
        <translation>次のいずれかを使って HEADER=FIELD と書いてください: %1。</translation>
    </message>
    <message>
        <source>A table of %1 has no field &quot;%2&quot;.</source>
        <translation>%1 の表にフィールド「%2」はありません。</translation>
    </message>
    <message>
        <source>No column of %1 says what its rows are. Its header reads: %2.</source>
        <translation>%1 には行の種類を示す列がありません。ヘッダー: %2。</translation>
    </message>
    <message>
        <source>Map a column to one of: %1 (in fleetctl, --map HEADER=FIELD).</source>
        <translation>列を次のいずれかに対応付けてください: %1 (fleetctl では --map HEADER=FIELD)。</translation>
    </message>
    <message>
        <source>The row has %1 cells and the header %2. Quote any cell that holds the delimiter, or give the extra column a header.</source>
        <translation>行のセルは %1 個、ヘッダーは %2 個です。区切り文字を含むセルを引用符で囲むか、余分な列に見出しを付けてください。</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>サイト</translation>
    </message>
    <message>
        <source>Device types</source>
        <translation>デバイスタイプ</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>ラック</translation>
    </message>
    <message>
        <source>Rack reservations</source>
        <translation>ラック予約</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Interfaces</source>
        <translation>インターフェース</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>ケーブル</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>Fleet Console id</source>
        <translation>Fleet Console ID</translation>
    </message>
    <message>
        <source>NetBox id</source>
        <translation>NetBox ID</translation>
    </message>
    <message>
        <source>Slug</source>
        <translation>スラッグ</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>テナント</translation>
    </message>
    <message>
        <source>Manufacturer</source>
        <translation>メーカー</translation>
    </message>
    <message>
        <source>Asset tag</source>
        <translation>資産タグ</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>サイト</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>リージョン</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>タイムゾーン</translation>
    </message>
    <message>
        <source>Room or row</source>
        <translation>部屋または列</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>ラック</translation>
    </message>
    <message>
        <source>Position (U)</source>
        <translation>位置 (U)</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Chassis</source>
        <translation>シャーシ</translation>
    </message>
    <message>
        <source>Bay</source>
        <translation>ベイ</translation>
    </message>
    <message>
        <source>Height (U)</source>
        <translation>高さ (U)</translation>
    </message>
    <message>
        <source>Full depth</source>
        <translation>フルデプス</translation>
    </message>
    <message>
        <source>First unit</source>
        <translation>開始ユニット</translation>
    </message>
    <message>
        <source>Numbered from the top</source>
        <translation>上から採番</translation>
    </message>
    <message>
        <source>Reserved units</source>
        <translation>予約ユニット</translation>
    </message>
    <message>
        <source>BMC address</source>
        <translation>BMC アドレス</translation>
    </message>
    <message>
        <source>BMC MAC</source>
        <translation>BMC MAC</translation>
    </message>
    <message>
        <source>BMC user</source>
        <translation>BMC ユーザー</translation>
    </message>
    <message>
        <source>BMC factory password</source>
        <translation>BMC 初期パスワード</translation>
    </message>
    <message>
        <source>MAC</source>
        <translation>MAC</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>クラスター</translation>
    </message>
    <message>
        <source>NVLink domain</source>
        <translation>NVLink ドメイン</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>コメント</translation>
    </message>
    <message>
        <source>Virtual chassis</source>
        <translation>仮想シャーシ</translation>
    </message>
    <message>
        <source>Custom field</source>
        <translation>カスタムフィールド</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Management only</source>
        <translation>管理専用</translation>
    </message>
    <message>
        <source>Ports</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Site A</source>
        <translation>サイト A</translation>
    </message>
    <message>
        <source>Device A</source>
        <translation>デバイス A</translation>
    </message>
    <message>
        <source>Port kind A</source>
        <translation>ポート種別 A</translation>
    </message>
    <message>
        <source>Port A</source>
        <translation>ポート A</translation>
    </message>
    <message>
        <source>Site B</source>
        <translation>サイト B</translation>
    </message>
    <message>
        <source>Device B</source>
        <translation>デバイス B</translation>
    </message>
    <message>
        <source>Port kind B</source>
        <translation>ポート種別 B</translation>
    </message>
    <message>
        <source>Port B</source>
        <translation>ポート B</translation>
    </message>
    <message>
        <source>A quotation mark in column %1 is not closed. Close it or remove it.</source>
        <translation>列 %1 の引用符が閉じられていません。閉じるか削除してください。</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 はテキストファイルではありません。</translation>
    </message>
    <message>
        <source>Save it as CSV or XLSX.</source>
        <translation>CSV または XLSX で保存してください。</translation>
    </message>
    <message>
        <source>The device has no name.</source>
        <translation>デバイスに名前がありません。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is used more than once, so commands need the device&apos;s id.</source>
        <translation>名前「%1」が重複しているため、コマンドにはデバイスの ID が必要です。</translation>
    </message>
    <message>
        <source>The serial %1 looks like a number that a spreadsheet has rounded. Format the column as text.</source>
        <translation>シリアル %1 は表計算ソフトが丸めた数値のようです。列の書式を文字列にしてください。</translation>
    </message>
    <message>
        <source>%1 has the serial %2 too.</source>
        <translation>%1 のシリアルも %2 です。</translation>
    </message>
    <message>
        <source>The serial &quot;%1&quot; is a placeholder, and identifies nothing.</source>
        <translation>シリアル「%1」は仮の値で、識別には使えません。</translation>
    </message>
    <message>
        <source>%1 has the BMC address %2 too.</source>
        <translation>%1 の BMC アドレスも %2 です。</translation>
    </message>
    <message>
        <source>The row has nothing in the columns that are read.</source>
        <translation>この行は、読み取り対象の列がすべて空です。</translation>
    </message>
    <message>
        <source>Remove it, or map its columns.</source>
        <translation>行を削除するか、列を対応付けてください。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number of rack units.</source>
        <translation>%1 が「%2」ですが、これはラックユニット数ではありません。</translation>
    </message>
    <message>
        <source>Write a whole or half number, such as 12 or 12.5.</source>
        <translation>12 や 12.5 のように、0.5 刻みの数を書いてください。</translation>
    </message>
    <message>
        <source>%1 is %2, which is above the top of any rack.</source>
        <translation>%1 が %2 で、どのラックの上端も超えています。</translation>
    </message>
    <message>
        <source>Give 100 or less.</source>
        <translation>100 以下を指定してください。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;.</source>
        <translation>%1 が「%2」です。</translation>
    </message>
    <message>
        <source>Write true or false.</source>
        <translation>true または false と書いてください。</translation>
    </message>
    <message>
        <source>The row names no site.</source>
        <translation>この行にサイトの指定がありません。</translation>
    </message>
    <message>
        <source>Fill it in, or choose a site for the whole file (in fleetctl, --site).</source>
        <translation>入力するか、ファイル全体のサイトを選んでください (fleetctl では --site)。</translation>
    </message>
    <message>
        <source>The file names no site, so its rows go to one called &quot;Default&quot;.</source>
        <translation>ファイルにサイトの指定がないため、各行は「Default」というサイトに入ります。</translation>
    </message>
    <message>
        <source>%1 has %2 racks called &quot;%3&quot;.</source>
        <translation>%1 には「%3」という名前のラックが %2 台あります。</translation>
    </message>
    <message>
        <source>Give the location too.</source>
        <translation>ロケーションも指定してください。</translation>
    </message>
    <message>
        <source>%1 is blank.</source>
        <translation>%1 が空欄です。</translation>
    </message>
    <message>
        <source>Fill it in.</source>
        <translation>入力してください。</translation>
    </message>
    <message>
        <source>At this size %1 does not fit where it stands (%2). Check its position.</source>
        <translation>このサイズでは %1 が現在の位置 (%2) に収まりません。位置を確認してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of units.</source>
        <translation>「%1」はユニットのリストではありません。</translation>
    </message>
    <message>
        <source>Write, for example, 1-3, 40.</source>
        <translation>たとえば 1-3, 40 と書いてください。</translation>
    </message>
    <message>
        <source>Rack %1 has no U%2 to reserve.</source>
        <translation>ラック %1 に予約できる U%2 はありません。</translation>
    </message>
    <message>
        <source>Correct the units or the rack&apos;s height.</source>
        <translation>ユニットかラックの高さを修正してください。</translation>
    </message>
    <message>
        <source>A rack cannot be %1 units high.</source>
        <translation>ラックの高さを %1 ユニットにはできません。</translation>
    </message>
    <message>
        <source>Give a whole number from 1 to 100.</source>
        <translation>1 から 100 の整数を指定してください。</translation>
    </message>
    <message>
        <source>%1 at U%2 would stand outside rack %3.</source>
        <translation>U%2 の %1 がラック %3 からはみ出します。</translation>
    </message>
    <message>
        <source>Correct the rack&apos;s height, or move the device first.</source>
        <translation>ラックの高さを修正するか、先にデバイスを移動してください。</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>%1 へ</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>Interfaces changed</source>
        <translation>インターフェースを変更</translation>
    </message>
    <message>
        <source>Other fields changed</source>
        <translation>その他のフィールドを変更</translation>
    </message>
    <message>
        <source>Devices: %1 new, %2 updated, %3 unchanged.</source>
        <translation>デバイス: 新規 %1、更新 %2、変更なし %3。</translation>
    </message>
    <message>
        <source>%1: %2 new or updated.</source>
        <translation>%1: 新規または更新 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) rejected.</source>
        <translation>
            <numerusform>%n 行を却下しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The interface has no name.</source>
        <translation>インターフェースに名前がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a MAC address.</source>
        <translation>「%1」は MAC アドレスではありません。</translation>
    </message>
    <message>
        <source>Write twelve hexadecimal digits.</source>
        <translation>12 桁の 16 進数を書いてください。</translation>
    </message>
    <message>
        <source>The cable joins %1 to itself.</source>
        <translation>ケーブルの両端がどちらも %1 です。</translation>
    </message>
    <message>
        <source>Correct one end.</source>
        <translation>一方の端を修正してください。</translation>
    </message>
    <message>
        <source>An earlier row already has a cable in %1.</source>
        <translation>前の行ですでに %1 にケーブルが接続されています。</translation>
    </message>
    <message>
        <source>Correct one of the two rows.</source>
        <translation>2 行のうち一方を修正してください。</translation>
    </message>
    <message>
        <source>This replaces the cable from %1 to %2.</source>
        <translation>%1 から %2 へのケーブルを置き換えます。</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;.</source>
        <translation>デバイス「%1」はありません。</translation>
    </message>
    <message>
        <source>Import the devices first, or with this file.</source>
        <translation>デバイスを先に、またはこのファイルと一緒にインポートしてください。</translation>
    </message>
    <message>
        <source>Give the site too, or the device&apos;s id.</source>
        <translation>サイトも指定するか、デバイスの ID を指定してください。</translation>
    </message>
    <message>
        <source>U%1 is below the first unit of rack %2. Correct the position.</source>
        <translation>U%1 はラック %2 の開始ユニットより下です。位置を修正してください。</translation>
    </message>
    <message>
        <source>At U%1 the device would reach above the top of rack %2, which has %3 units. Correct the position or the rack&apos;s height.</source>
        <translation>U%1 ではデバイスがラック %2 (%3 ユニット) の上端を超えます。位置かラックの高さを修正してください。</translation>
    </message>
    <message>
        <source>%1 (row %2)</source>
        <translation>%1 (%2 行目)</translation>
    </message>
    <message>
        <source>U%1 of rack %2 is already taken by %3. Correct the position of one of the two.</source>
        <translation>ラック %2 の U%1 はすでに %3 が使用しています。どちらかの位置を修正してください。</translation>
    </message>
    <message>
        <source>U%1 of rack %2 is reserved.</source>
        <translation>ラック %2 の U%1 は予約されています。</translation>
    </message>
    <message>
        <source>There is no single chassis &quot;%1&quot; at this site.</source>
        <translation>このサイトでシャーシ「%1」を 1 台に特定できません。</translation>
    </message>
    <message>
        <source>Import it too, or give its rack or its id.</source>
        <translation>一緒にインポートするか、そのラックまたは ID を指定してください。</translation>
    </message>
    <message>
        <source>%1 and %2 would each be inside the other.</source>
        <translation>%1 と %2 が互いの中に入ることになります。</translation>
    </message>
    <message>
        <source>Clear the chassis of one.</source>
        <translation>一方のシャーシ欄を空にしてください。</translation>
    </message>
    <message>
        <source>Bay &quot;%1&quot; of %2 is already taken by row %3. Correct the bay of one of the two.</source>
        <translation>%2 のベイ「%1」はすでに %3 行目が使用しています。どちらかのベイを修正してください。</translation>
    </message>
    <message>
        <source>The tenant stays &quot;%1&quot;: a file cannot take a device out of its custody.</source>
        <translation>テナントは「%1」のままです。ファイルでデバイスをその管理下から外すことはできません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a custody.</source>
        <translation>「%1」は管理区分ではありません。</translation>
    </message>
    <message>
        <source>%1 is known to be %2U high, so the %3U here is not used.</source>
        <translation>%1 の高さは %2U と判明しているため、ここの %3U は使いません。</translation>
    </message>
    <message>
        <source>The row has a position and no rack.</source>
        <translation>この行には位置がありますが、ラックがありません。</translation>
    </message>
    <message>
        <source>Name the rack, or clear the position.</source>
        <translation>ラックを指定するか、位置を空にしてください。</translation>
    </message>
    <message>
        <source>A 0U device or a tray in a chassis has no position, so U%1 is not used.</source>
        <translation>0U デバイスやシャーシ内のトレイには位置がないため、U%1 は使いません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a MAC address, and is left out.</source>
        <translation>「%1」は MAC アドレスではないため、除外します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a BMC address, and is left out.</source>
        <translation>「%1」は BMC アドレスではないため、除外します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a face of a rack.</source>
        <translation>「%1」はラックの面ではありません。</translation>
    </message>
    <message>
        <source>Write front or rear.</source>
        <translation>front または rear と書いてください。</translation>
    </message>
    <message>
        <source>A cell is longer than %1 characters. Shorten it.</source>
        <translation>%1 文字を超えるセルがあります。短くしてください。</translation>
    </message>
    <message>
        <source>%1 passes the limit of %2 rows, %3 columns or %4 cells at row %5.</source>
        <translation>%1 は %5 行目で上限 (%2 行、%3 列、%4 セル) を超えます。</translation>
    </message>
    <message>
        <source>Split it into smaller files.</source>
        <translation>小さいファイルに分割してください。</translation>
    </message>
    <message>
        <source>Give the one that the BMC has now.</source>
        <translation>BMC の現在のものを指定してください。</translation>
    </message>
    <message>
        <source>A password is kept by serial, and this row has none, so it is left out.</source>
        <translation>パスワードはシリアルごとに保管しますが、この行にはシリアルがないため除外します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a reason, of at most %2 characters.</source>
        <translation>「%1」には %2 文字以内の理由が必要です。</translation>
    </message>
    <message>
        <source>Say why, for whoever reads the journal (in fleetctl, --reason).</source>
        <translation>ジャーナルを読む人のために理由を書いてください (fleetctl では --reason)。</translation>
    </message>
    <message>
        <source>The filter has no name.</source>
        <translation>フィルターに名前がありません。</translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation>名前を付けてください。</translation>
    </message>
    <message>
        <source>The password is right, and the BMC allows nothing until it is changed.</source>
        <translation>パスワードは正しいですが、変更するまで BMC は何も許可しません。</translation>
    </message>
    <message>
        <source>%1 already has this BMC address.</source>
        <translation>この BMC アドレスはすでに %1 が使用しています。</translation>
    </message>
    <message>
        <source>Open that device instead.</source>
        <translation>代わりにそのデバイスを開いてください。</translation>
    </message>
    <message>
        <source>A device with this name or serial is already in the inventory.</source>
        <translation>この名前またはシリアルのデバイスはすでにインベントリにあります。</translation>
    </message>
    <message>
        <source>Choose another name, or give that device its address in an import.</source>
        <translation>別の名前を選ぶか、インポートでそのデバイスにアドレスを設定してください。</translation>
    </message>
    <message>
        <source>The BMC lists several systems that could be the host, so nothing was written.</source>
        <translation>BMC にホストの候補となるシステムが複数あるため、何も書き込んでいません。</translation>
    </message>
    <message>
        <source>Use the address of a BMC that manages only this machine.</source>
        <translation>このマシンだけを管理する BMC のアドレスを使ってください。</translation>
    </message>
    <message numerus="yes">
        <source>The journal is intact: %n event(s).</source>
        <translation>
            <numerusform>ジャーナルは正常です: イベント %n 件。</numerusform>
        </translation>
    </message>
    <message>
        <source>The journal is NOT intact. %1 Keep a copy of the store, and compare it with a backup.</source>
        <translation>ジャーナルが正常ではありません。%1 ストアのコピーを取り、バックアップと比較してください。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 が %2 です。</translation>
    </message>
    <message>
        <source>Give a value from %1 to %2.</source>
        <translation>%1 から %2 の値を指定してください。</translation>
    </message>
    <message>
        <source>Under %1, the name &quot;%2&quot; is empty or used twice.</source>
        <translation>%1 で、名前「%2」が空か重複しています。</translation>
    </message>
    <message>
        <source>Give each entry a name of its own.</source>
        <translation>各項目に固有の名前を付けてください。</translation>
    </message>
    <message>
        <source>In the profile &quot;%1&quot;, &quot;%2&quot; has no value.</source>
        <translation>プロファイル「%1」の「%2」に値がありません。</translation>
    </message>
    <message>
        <source>Give it one, or remove it.</source>
        <translation>値を指定するか、削除してください。</translation>
    </message>
    <message>
        <source>The credential &quot;%1&quot; has no user.</source>
        <translation>認証情報「%1」にユーザーがありません。</translation>
    </message>
    <message>
        <source>Give the name of the BMC&apos;s account.</source>
        <translation>BMC のアカウント名を指定してください。</translation>
    </message>
    <message>
        <source>The credential &quot;%1&quot; has no password.</source>
        <translation>認証情報「%1」にパスワードがありません。</translation>
    </message>
    <message>
        <source>Give one, or a reference: env:NAME or file:PATH.</source>
        <translation>パスワードか、参照 (env:NAME または file:PATH) を指定してください。</translation>
    </message>
    <message>
        <source>The password of the credential &quot;%1&quot; is not a reference to a secret.</source>
        <translation>認証情報「%1」のパスワードがシークレットへの参照ではありません。</translation>
    </message>
    <message>
        <source>Write env:NAME, file:PATH or store:NAME, and keep the password itself out of site.yaml.</source>
        <translation>env:NAME、file:PATH、store:NAME のいずれかを書き、パスワード自体は site.yaml に書かないでください。</translation>
    </message>
    <message>
        <source>When a person asks</source>
        <translation>人が要求したとき</translation>
    </message>
    <message>
        <source>As soon as a planned BMC answers</source>
        <translation>計画済みの BMC が応答し次第</translation>
    </message>
    <message>
        <source>Show it and wait for a person</source>
        <translation>表示して人の判断を待つ</translation>
    </message>
    <message>
        <source>Pin it at first contact</source>
        <translation>初回接続時にピン留め</translation>
    </message>
    <message>
        <source>Refuse it</source>
        <translation>拒否する</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>要求日時</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>キャンセル中</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>古い情報</translation>
    </message>
    <message>
        <source>Its certificate is not trusted</source>
        <translation>証明書が未信頼</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>U used</source>
        <translation>使用 U</translation>
    </message>
    <message>
        <source>No BMC credential applies to %1.</source>
        <translation>%1 に適用される BMC 認証情報がありません。</translation>
    </message>
    <message>
        <source>Add one under Settings, or with &quot;fleetctl credential add&quot;, and retry.</source>
        <translation>「設定」または &quot;fleetctl credential add&quot; で追加して再試行してください。</translation>
    </message>
    <message>
        <source>If the machine is new, enrol it. Otherwise change the password on the BMC, and in the credential.</source>
        <translation>新品のマシンなら登録してください。そうでなければ、BMC と認証情報の両方でパスワードを変更してください。</translation>
    </message>
    <message>
        <source>Reach the BMC</source>
        <translation>BMC に接続</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>サインイン</translation>
    </message>
    <message>
        <source>Check the serial</source>
        <translation>シリアルを確認</translation>
    </message>
    <message>
        <source>Replace the factory password</source>
        <translation>初期パスワードを変更</translation>
    </message>
    <message>
        <source>Set host name and NTP</source>
        <translation>ホスト名と NTP を設定</translation>
    </message>
    <message>
        <source>Set BIOS flags</source>
        <translation>BIOS フラグを設定</translation>
    </message>
    <message>
        <source>Reboot if needed</source>
        <translation>必要なら再起動</translation>
    </message>
    <message>
        <source>Record parts and firmware</source>
        <translation>部品とファームウェアを記録</translation>
    </message>
    <message>
        <source>Compare with the profile</source>
        <translation>プロファイルと比較</translation>
    </message>
    <message>
        <source>Hand on to validation</source>
        <translation>検証へ送る</translation>
    </message>
    <message>
        <source>Adopt as running</source>
        <translation>稼働中として取り込み</translation>
    </message>
    <message>
        <source>Change power and read it back</source>
        <translation>電源を操作して再読み取り</translation>
    </message>
    <message>
        <source>Set the locator LED</source>
        <translation>ID LED を設定</translation>
    </message>
    <message>
        <source>Set the next boot</source>
        <translation>次回ブートを設定</translation>
    </message>
    <message>
        <source>Stage the BIOS attribute</source>
        <translation>BIOS 属性をステージング</translation>
    </message>
    <message>
        <source>Replace the password</source>
        <translation>パスワードを変更</translation>
    </message>
    <message>
        <source>Add the account</source>
        <translation>アカウントを追加</translation>
    </message>
    <message>
        <source>The run has a step that this version does not know.</source>
        <translation>この実行には、このバージョンが認識できないステップがあります。</translation>
    </message>
    <message>
        <source>Use the version that started it, or retry.</source>
        <translation>開始したときのバージョンを使うか、再試行してください。</translation>
    </message>
    <message>
        <source>%1 is plain HTTP, and no password is sent that way.</source>
        <translation>%1 は平文の HTTP のため、パスワードは送信しません。</translation>
    </message>
    <message>
        <source>A certificate authority vouches for it.</source>
        <translation>認証局が保証しています。</translation>
    </message>
    <message>
        <source>Its certificate is the pinned one.</source>
        <translation>証明書はピン留めしたものです。</translation>
    </message>
    <message>
        <source>The BMC&apos;s certificate has changed, so nothing was sent to it. Pinned: %1. Offered: %2.</source>
        <translation>BMC の証明書が変わったため、何も送信していません。ピン留め: %1。提示: %2。</translation>
    </message>
    <message>
        <source>If the BMC was reset or replaced, trust the new certificate and retry. If not, find out what answers at its address.</source>
        <translation>BMC をリセットまたは交換した場合は、新しい証明書を信頼して再試行してください。そうでなければ、そのアドレスで何が応答しているか調べてください。</translation>
    </message>
    <message>
        <source>Pinned its certificate at first contact: SHA-256 %1.</source>
        <translation>初回接続時に証明書をピン留めしました: SHA-256 %1。</translation>
    </message>
    <message>
        <source>Nothing vouches for its certificate, SHA-256 %1.</source>
        <translation>証明書 (SHA-256 %1) を保証するものがありません。</translation>
    </message>
    <message>
        <source>No certificate authority vouches for the BMC&apos;s certificate, SHA-256 %1.</source>
        <translation>BMC の証明書 (SHA-256 %1) を保証する認証局がありません。</translation>
    </message>
    <message>
        <source>Install a signed certificate on it, or set bmc.ca_file or bmc.trust in the settings.</source>
        <translation>署名済みの証明書をインストールするか、設定で bmc.ca_file または bmc.trust を指定してください。</translation>
    </message>
    <message>
        <source>Neither the plan nor the BMC has a serial.</source>
        <translation>計画にも BMC にもシリアルがありません。</translation>
    </message>
    <message>
        <source>The plan had no serial, so the BMC&apos;s is recorded: %1.</source>
        <translation>計画にシリアルがなかったため、BMC の値を記録しました: %1。</translation>
    </message>
    <message>
        <source>%1, as planned.</source>
        <translation>%1 (計画どおり)。</translation>
    </message>
    <message>
        <source>no serial</source>
        <translation>シリアルなし</translation>
    </message>
    <message>
        <source>Wrong serial: the plan has %1, the BMC reports %2.</source>
        <translation>シリアル不一致: 計画は %1、BMC の報告は %2 です。</translation>
    </message>
    <message>
        <source>Check the label on the chassis and the BMC&apos;s address, correct the inventory, and retry.</source>
        <translation>シャーシのラベルと BMC のアドレスを確認し、インベントリを修正して再試行してください。</translation>
    </message>
    <message>
        <source>The BMC reports %1 as %2</source>
        <translation>BMC は %1 を %2 と報告しています</translation>
    </message>
    <message>
        <source>the machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Parts: %1. Firmware versions: %2. Sensors: %3.</source>
        <translation>部品: %1。ファームウェアバージョン: %2。センサー: %3。</translation>
    </message>
    <message>
        <source>%1 Its logs could not be read. %2</source>
        <translation>%1 ログを読み取れませんでした。%2</translation>
    </message>
    <message>
        <source>No profile matches its model, so nothing was compared.</source>
        <translation>モデルに一致するプロファイルがないため、比較していません。</translation>
    </message>
    <message>
        <source>It matches the profile %1.</source>
        <translation>プロファイル %1 に一致しています。</translation>
    </message>
    <message>
        <source>Enrolled, and ready for validation.</source>
        <translation>登録済みで、検証の準備ができています。</translation>
    </message>
    <message>
        <source>Enrolled. It is not a server, so it needs no validation.</source>
        <translation>登録しました。サーバーではないため検証は不要です。</translation>
    </message>
    <message>
        <source>Adopted; nothing on it was changed.</source>
        <translation>取り込みました。何も変更していません。</translation>
    </message>
    <message>
        <source>A new password is stored, and about to be sent.</source>
        <translation>新しいパスワードを保存しました。これから送信します。</translation>
    </message>
    <message>
        <source>A generated password is set, and a login with it worked.</source>
        <translation>生成したパスワードを設定し、ログインできることを確認しました。</translation>
    </message>
    <message>
        <source>The BMC accepted the new password, and still has the old one.</source>
        <translation>BMC は新しいパスワードを受け付けましたが、古いパスワードのままです。</translation>
    </message>
    <message>
        <source>The BMC insisted on a new password at first login, and has a generated one.</source>
        <translation>BMC が初回ログイン時に新しいパスワードを要求したため、生成したものを設定しました。</translation>
    </message>
    <message>
        <source>It already has a generated password.</source>
        <translation>生成したパスワードがすでに設定されています。</translation>
    </message>
    <message>
        <source>The BMC already has an account &quot;%1&quot; that is not ours.</source>
        <translation>BMC には、本製品のものではないアカウント「%1」がすでにあります。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>別の名前を選んでください。</translation>
    </message>
    <message>
        <source>The account &quot;%1&quot; exists, and its password is in the secret store.</source>
        <translation>アカウント「%1」は存在し、パスワードはシークレットストアにあります。</translation>
    </message>
    <message>
        <source>About to send the command.</source>
        <translation>これからコマンドを送信します。</translation>
    </message>
    <message>
        <source>Accepted; waiting for the machine.</source>
        <translation>受け付けられました。マシンを待っています。</translation>
    </message>
    <message>
        <source>Sent, and the reply was lost; watching the machine.</source>
        <translation>送信しましたが応答が失われました。マシンを監視しています。</translation>
    </message>
    <message>
        <source>It is not known whether the power command took effect. %1</source>
        <translation>電源コマンドが反映されたかどうかは不明です。%1</translation>
    </message>
    <message>
        <source>It was not sent again. Look at the machine before anything else is done to it.</source>
        <translation>再送信はしていません。他の操作をする前にマシンを確認してください。</translation>
    </message>
    <message>
        <source>Waiting for the BMC to answer again.</source>
        <translation>BMC が再び応答するのを待っています。</translation>
    </message>
    <message>
        <source>No reply was recorded, and in %1 the BMC has shown no sign of it.</source>
        <translation>応答の記録がなく、%1 経っても BMC に実行の形跡がありません。</translation>
    </message>
    <message>
        <source>After %1 the machine has not settled: wanted %2, found %3.</source>
        <translation>%1 経ってもマシンの状態が確定しません。要求値は %2、実際は %3 です。</translation>
    </message>
    <message>
        <source>The BMC accepted the restart, and after %1 shows no sign of it.</source>
        <translation>BMC は再起動を受け付けましたが、%1 経っても形跡がありません。</translation>
    </message>
    <message>
        <source>It has no host to boot.</source>
        <translation>ブートするホストがありません。</translation>
    </message>
    <message>
        <source>It is running, and nothing is pending.</source>
        <translation>稼働中で、適用待ちのものはありません。</translation>
    </message>
    <message>
        <source>Waiting for a boot that is already under way.</source>
        <translation>すでに進行中のブートを待っています。</translation>
    </message>
    <message>
        <source>Switched on.</source>
        <translation>電源をオンにしました。</translation>
    </message>
    <message>
        <source>Rebooted once; the BIOS flags read back as wanted.</source>
        <translation>1 回再起動しました。BIOS フラグは要求どおりです。</translation>
    </message>
    <message>
        <source>Waiting for the machine to boot.</source>
        <translation>マシンのブートを待っています。</translation>
    </message>
    <message>
        <source>The reboot did not apply the BIOS flags. %1.</source>
        <translation>再起動しても BIOS フラグが適用されませんでした。%1。</translation>
    </message>
    <message>
        <source>Check the BMC&apos;s log for a refused setting, then retry.</source>
        <translation>拒否された設定がないか BMC のログを確認してから再試行してください。</translation>
    </message>
    <message>
        <source>It was already %1; nothing was sent.</source>
        <translation>すでに %1 だったため、何も送信していません。</translation>
    </message>
    <message>
        <source>Read back as %1.</source>
        <translation>再読み取りの結果は %1 です。</translation>
    </message>
    <message>
        <source>Waiting for the machine.</source>
        <translation>マシンを待っています。</translation>
    </message>
    <message>
        <source>%1 %2, where the profile has %3</source>
        <translation>%2 が %1 個 (プロファイルでは %3)</translation>
    </message>
    <message>
        <source>Check the order, or correct the profile.</source>
        <translation>発注内容を確認するか、プロファイルを修正してください。</translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <translation>%3 %1 / %2</translation>
    </message>
    <message>
        <source>%1; slot %2 is empty</source>
        <translation>%1、スロット %2 が空</translation>
    </message>
    <message>
        <source>%1; slots %2 are empty</source>
        <translation>%1、スロット %2 が空</translation>
    </message>
    <message>
        <source>Reseat or fit what is missing, and retry.</source>
        <translation>挿し直すか、不足分を取り付けて再試行してください。</translation>
    </message>
    <message>
        <source>The BMC reports no version of the firmware &quot;%1&quot;</source>
        <translation>BMC がファームウェア「%1」のバージョンを報告していません</translation>
    </message>
    <message>
        <source>Check the component, or its name in the profile.</source>
        <translation>コンポーネント、またはプロファイル内の名前を確認してください。</translation>
    </message>
    <message>
        <source>%1 firmware %2 is older than the baseline %3</source>
        <translation>%1 のファームウェア %2 はベースライン %3 より古いバージョンです</translation>
    </message>
    <message>
        <source>Update the firmware, and retry.</source>
        <translation>ファームウェアを更新して再試行してください。</translation>
    </message>
    <message>
        <source>DIMMs</source>
        <translation>DIMM</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>NIC</translation>
    </message>
    <message>
        <source>drives</source>
        <translation>ドライブ</translation>
    </message>
    <message>
        <source>power supplies</source>
        <translation>電源ユニット</translation>
    </message>
    <message>
        <source>%1 of %2 GiB of memory</source>
        <translation>メモリ %1 / %2 GiB</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, not %3</source>
        <translation>%1 は %3 ではなく「%2」です</translation>
    </message>
    <message>
        <source>The BMC reports %1 as failed</source>
        <translation>BMC は %1 を故障と報告しています</translation>
    </message>
    <message>
        <source>Reseat or replace it, and retry.</source>
        <translation>挿し直すか交換して、再試行してください。</translation>
    </message>
    <message>
        <source>%1: wanted %2, found %3</source>
        <translation>%1: 要求値 %2、実際 %3</translation>
    </message>
    <message>
        <source>This BIOS has no attribute &quot;%1&quot;.</source>
        <translation>この BIOS に属性「%1」はありません。</translation>
    </message>
    <message>
        <source>The nearest is &quot;%1&quot;. Correct the name, and retry.</source>
        <translation>最も近いのは「%1」です。名前を修正して再試行してください。</translation>
    </message>
    <message>
        <source>Already as wanted.</source>
        <translation>すでに要求どおりです。</translation>
    </message>
    <message>
        <source>Pending until the next reset: %1.</source>
        <translation>次回リセットまで適用待ち: %1。</translation>
    </message>
    <message>
        <source>The device has no name, and the site no NTP server.</source>
        <translation>デバイスに名前がなく、サイトに NTP サーバーもありません。</translation>
    </message>
    <message>
        <source>This BMC has no standard setting for: %1. Set it by hand.</source>
        <translation>この BMC には次の標準設定がありません: %1。手動で設定してください。</translation>
    </message>
    <message>
        <source>There is no profile &quot;%1&quot;.</source>
        <translation>プロファイル「%1」はありません。</translation>
    </message>
    <message>
        <source>Add it under Settings, and retry.</source>
        <translation>「設定」で追加して再試行してください。</translation>
    </message>
    <message>
        <source>No profile sets any.</source>
        <translation>設定しているプロファイルはありません。</translation>
    </message>
    <message>
        <source>The next boot is from %1.</source>
        <translation>次回は %1 からブートします。</translation>
    </message>
    <message>
        <source>The locator is lit.</source>
        <translation>ID LED は点灯しています。</translation>
    </message>
    <message>
        <source>The locator is out.</source>
        <translation>ID LED は消灯しています。</translation>
    </message>
    <message>
        <source>Each BMC&apos;s serial is checked, its factory password is replaced, and its host name, NTP and BIOS flags are set. A machine is rebooted only if it needs to be. One that does not match its profile stops with a finding, and the rest go on.</source>
        <translation>各 BMC のシリアルを確認し、初期パスワードを変更して、ホスト名、NTP、BIOS フラグを設定します。マシンは必要な場合にのみ再起動します。プロファイルに一致しないものは所見を付けて停止し、残りは続行します。</translation>
    </message>
    <message>
        <source>Each BMC is read. Nothing on the machine is changed.</source>
        <translation>各 BMC を読み取ります。マシンには何も変更を加えません。</translation>
    </message>
    <message>
        <source>Until you end the permit, Fleet Console will not power it or change its settings. This is not an electrical lock-out.</source>
        <translation>作業許可を終了するまで、Fleet Console は電源操作も設定変更も行いません。これは電気的なロックアウトではありません。</translation>
    </message>
    <message>
        <source>The BMC&apos;s password will be sent to whatever holds this certificate. Compare the fingerprint with the BMC&apos;s own first.</source>
        <translation>この証明書を持つ相手に BMC のパスワードが送信されます。先にフィンガープリントを BMC のものと比較してください。</translation>
    </message>
    <message>
        <source>The serial is checked, then this is written to the BMC and read back.</source>
        <translation>シリアルを確認してから BMC に書き込み、再読み取りします。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Required; it goes into the journal</source>
        <translation>必須。ジャーナルに記録されます</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>任意</translation>
    </message>
    <message numerus="yes">
        <source>%n device(s)</source>
        <translation>
            <numerusform>デバイス %n 台</numerusform>
        </translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Type the node&apos;s name</source>
        <translation>ノード名を入力</translation>
    </message>
    <message>
        <source>Type the number of devices that will run or wait</source>
        <translation>実行または待機するデバイスの台数を入力</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>保存されていません。%1</translation>
    </message>
    <message>
        <source>Filter by node, action or person</source>
        <translation>ノード、アクション、担当者で絞り込み</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Not ended</source>
        <translation>未終了</translation>
    </message>
    <message>
        <source>Did not succeed</source>
        <translation>不成功</translation>
    </message>
    <message>
        <source>No actions here. Choose devices under Racks or Nodes to ask for one.</source>
        <translation>アクションはありません。要求するには「ラック」または「ノード」でデバイスを選んでください。</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>承認…</translation>
    </message>
    <message>
        <source>Retry…</source>
        <translation>再試行…</translation>
    </message>
    <message>
        <source>Cancel action</source>
        <translation>アクションをキャンセル</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Open the node</source>
        <translation>ノードを開く</translation>
    </message>
    <message>
        <source>Ctrl+A</source>
        <translation>Ctrl+A</translation>
    </message>
    <message>
        <source>Select all shown</source>
        <translation>表示中をすべて選択</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Choose an action to see its steps.</source>
        <translation>アクションを選ぶとステップが表示されます。</translation>
    </message>
    <message>
        <source>Asked by %1 at %2 · %3</source>
        <translation>%1 が %2 に要求 · %3</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>%1 が承認</translation>
    </message>
    <message>
        <source>Expires in %1 if it has not started</source>
        <translation>開始しなければ %1後に期限切れ</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>要求者</translation>
    </message>
    <message>
        <source>Certificate (SHA-256), or tenant and reason</source>
        <translation>証明書 (SHA-256)、またはテナントと理由</translation>
    </message>
    <message numerus="yes">
        <source>Approve %n action(s)</source>
        <translation>
            <numerusform>%n 件のアクションを承認</numerusform>
        </translation>
    </message>
    <message>
        <source>Approving a certificate pins it, and the BMC&apos;s password is then sent. Approving an action on a customer&apos;s machine lets it run, whatever is running there.</source>
        <translation>証明書を承認するとピン留めされ、BMC のパスワードが送信されます。顧客のマシンへのアクションを承認すると、そこで何が動いていても実行されます。</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>We hold no server.</source>
        <translation>自社管理のサーバーはありません。</translation>
    </message>
    <message>
        <source>No customer holds a server.</source>
        <translation>顧客管理のサーバーはありません。</translation>
    </message>
    <message>
        <source>Nothing is on its way back.</source>
        <translation>回収中のものはありません。</translation>
    </message>
    <message>
        <source>Nothing is in quarantine.</source>
        <translation>隔離中のものはありません。</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Next list</source>
        <translation>次のリスト</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>未対応</translation>
    </message>
    <message>
        <source>No tenant</source>
        <translation>テナントなし</translation>
    </message>
    <message>
        <source>servers, with %L1 GPUs seen</source>
        <translation>台のサーバー、GPU %L1 基を検出</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The path of a CSV, XLSX, JSON or YAML file, then Enter</source>
        <translation>CSV、XLSX、JSON、YAML ファイルのパスを入力して Enter</translation>
    </message>
    <message>
        <source>For rows that name none</source>
        <translation>指定のない行に適用</translation>
    </message>
    <message>
        <source>These devices are already in service: adopt, never enrol</source>
        <translation>これらのデバイスは稼働中: 取り込みのみで登録しない</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Import inventory</source>
        <translation>インベントリのインポート</translation>
    </message>
    <message>
        <source>Leave this file out</source>
        <translation>このファイルを除外</translation>
    </message>
    <message>
        <source>No file yet</source>
        <translation>ファイル未選択</translation>
    </message>
    <message>
        <source>Choose NetBox&apos;s export of devices, racks, device types, interfaces or cables, or a vendor&apos;s delivery sheet. What it would change shows here, and nothing is changed until you import.</source>
        <translation>NetBox からエクスポートしたデバイス、ラック、デバイスタイプ、インターフェース、ケーブル、またはベンダーの納品表を選んでください。変更内容がここに表示され、インポートするまで何も変更されません。</translation>
    </message>
    <message>
        <source>No row is rejected.</source>
        <translation>却下された行はありません。</translation>
    </message>
    <message>
        <source>No warnings.</source>
        <translation>警告はありません。</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Inventory files (*.csv *.tsv *.txt *.xlsx *.json *.yaml *.yml);;All files (*)</source>
        <translation>インベントリファイル (*.csv *.tsv *.txt *.xlsx *.json *.yaml *.yml);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Choose files</source>
        <translation>ファイルを選択</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Changes  %1</source>
        <translation>変更  %1</translation>
    </message>
    <message>
        <source>Rejected  %1</source>
        <translation>却下  %1</translation>
    </message>
    <message>
        <source>Warnings  %1</source>
        <translation>警告  %1</translation>
    </message>
    <message>
        <source>Nothing would change.</source>
        <translation>変更はありません。</translation>
    </message>
    <message>
        <source>Import the other rows</source>
        <translation>他の行をインポート</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>インポート中…</translation>
    </message>
    <message>
        <source>Imported. %1</source>
        <translation>インポートしました。%1</translation>
    </message>
    <message>
        <source>Correct those rows and import the file again; the others will show as unchanged.</source>
        <translation>該当の行を修正して、もう一度インポートしてください。他の行は変更なしと表示されます。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>抜き取り検査</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>読み取り先</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Nothing has been read from its BMC. Enrol or adopt it, or choose Read BMC.</source>
        <translation>BMC から何も読み取っていません。登録か取り込みを行うか、「BMC 読み取り」を選んでください。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部品</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部品</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>Part number</source>
        <translation>部品番号</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>ファームウェア</translation>
    </message>
    <message>
        <source>GiB</source>
        <translation>GiB</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>コンポーネント</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>センサー</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>センサー</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Against its limit</source>
        <translation>上限との比較</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>経過</translation>
    </message>
    <message>
        <source>BMC log</source>
        <translation>BMC ログ</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>重大度</translation>
    </message>
    <message>
        <source>By the BMC&apos;s clock</source>
        <translation>BMC の時刻</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>No entry has been read.</source>
        <translation>読み取ったエントリはありません。</translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation>配線</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Far device</source>
        <translation>対向デバイス</translation>
    </message>
    <message>
        <source>Far port</source>
        <translation>対向ポート</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>ケーブル</translation>
    </message>
    <message>
        <source>No interface or cable is known. Import NetBox&apos;s interfaces or cables.</source>
        <translation>インターフェースやケーブルの情報がありません。NetBox のインターフェースまたはケーブルをインポートしてください。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>重大</translation>
    </message>
    <message>
        <source>Show rack</source>
        <translation>ラックを表示</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Next control</source>
        <translation>次のコントロール</translation>
    </message>
    <message>
        <source>Copy BMC password</source>
        <translation>BMC パスワードをコピー</translation>
    </message>
    <message>
        <source>Correct the stored BMC password…</source>
        <translation>保存済み BMC パスワードを修正…</translation>
    </message>
    <message>
        <source>The password of &quot;%1&quot; is on the clipboard for 30 seconds. The journal records that you took it.</source>
        <translation>「%1」のパスワードを 30 秒間クリップボードに置きます。取得したことはジャーナルに記録されます。</translation>
    </message>
    <message>
        <source>Correct the stored BMC password</source>
        <translation>保存済み BMC パスワードの修正</translation>
    </message>
    <message>
        <source>For a BMC whose password was changed or reset elsewhere. The BMC itself is not changed.</source>
        <translation>他でパスワードが変更またはリセットされた BMC 用です。BMC 自体は変更しません。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Its password now</source>
        <translation>現在のパスワード</translation>
    </message>
    <message>
        <source>Saved. It is tried at the next login.</source>
        <translation>保存しました。次回のログインで試します。</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Retry enrolment</source>
        <translation>登録を再試行</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>未読み取り</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>読み取り: %1</translation>
    </message>
    <message>
        <source>schedulable</source>
        <translation>スケジュール可能</translation>
    </message>
    <message>
        <source>not schedulable</source>
        <translation>スケジュール不可</translation>
    </message>
    <message>
        <source>no tenant</source>
        <translation>テナントなし</translation>
    </message>
    <message>
        <source>by %1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%L1 W</source>
        <translation>%L1 W</translation>
    </message>
    <message>
        <source>inlet %1 °C</source>
        <translation>吸気 %1 °C</translation>
    </message>
    <message>
        <source>Its BMC offers a certificate that nothing vouches for: SHA-256 %1</source>
        <translation>BMC が保証のない証明書を提示しています: SHA-256 %1</translation>
    </message>
    <message>
        <source>Its BMC offers another certificate than the pinned one: SHA-256 %1</source>
        <translation>BMC がピン留めしたものと異なる証明書を提示しています: SHA-256 %1</translation>
    </message>
    <message>
        <source>No password is sent until it is trusted.</source>
        <translation>信頼するまでパスワードは送信しません。</translation>
    </message>
    <message>
        <source>Trust…</source>
        <translation>信頼…</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>ハードウェア</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>GPU %n 基</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n CPU(s)</source>
        <translation>
            <numerusform>CPU %n 基</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 GiB</source>
        <translation>%L1 GiB</translation>
    </message>
    <message>
        <source>Pinned certificate</source>
        <translation>ピン留めした証明書</translation>
    </message>
    <message>
        <source>BMC password</source>
        <translation>BMC パスワード</translation>
    </message>
    <message>
        <source>Not set by us</source>
        <translation>本製品では未設定</translation>
    </message>
    <message>
        <source>Generated %1</source>
        <translation>生成: %1</translation>
    </message>
    <message>
        <source>Locator</source>
        <translation>ID LED</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>点灯</translation>
    </message>
    <message>
        <source>%1: %2, asked %3 by %4</source>
        <translation>%1: %2、%4 が要求 (%3)</translation>
    </message>
    <message>
        <source>Filter: a name or serial, or  rack:A0*  lifecycle:repair  -health:ok  tenant:&quot;Acme Inc&quot;</source>
        <translation>フィルター: 名前やシリアル、または  rack:A0*  lifecycle:repair  -health:ok  tenant:&quot;Acme Inc&quot;</translation>
    </message>
    <message>
        <source>All actions</source>
        <translation>全アクション</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>フィルター</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>No devices yet. Import an inventory, or add a BMC.</source>
        <translation>デバイスはまだありません。インベントリをインポートするか、BMC を追加してください。</translation>
    </message>
    <message>
        <source>No device matches. Widen or clear the filter.</source>
        <translation>一致するデバイスがありません。フィルターを緩めるかクリアしてください。</translation>
    </message>
    <message>
        <source>%L1 of %L2 devices</source>
        <translation>デバイス %L1 / %L2 台</translation>
    </message>
    <message>
        <source>%1, %L2 selected</source>
        <translation>%1、%L2 台選択中</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>要対応</translation>
    </message>
    <message>
        <source>Waiting to be enrolled</source>
        <translation>登録待ち</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>保留中</translation>
    </message>
    <message>
        <source>Forget &quot;%1&quot;</source>
        <translation>「%1」を削除</translation>
    </message>
    <message>
        <source>Save this filter…</source>
        <translation>このフィルターを保存…</translation>
    </message>
    <message>
        <source>Save this filter</source>
        <translation>このフィルターを保存</translation>
    </message>
    <message numerus="yes">
        <source>The %n device(s) shown…</source>
        <translation>
            <numerusform>表示中のデバイス %n 台…</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, all…</source>
        <translation>%1 (すべて)…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel ブック (*.xlsx)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>%1 にエクスポートしました。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Hall map</source>
        <translation>ホールマップ</translation>
    </message>
    <message>
        <source>No device has a rack yet. Import a file with a rack column.</source>
        <translation>ラックが設定されたデバイスはまだありません。ラック列のあるファイルをインポートしてください。</translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation>新規 %1</translation>
    </message>
    <message numerus="yes">
        <source>Rack %1: %n device(s)</source>
        <translation>
            <numerusform>ラック %1: デバイス %n 台</numerusform>
        </translation>
    </message>
    <message>
        <source>Rack %1</source>
        <translation>ラック %1</translation>
    </message>
    <message>
        <source>Ready to enrol</source>
        <translation>登録可能</translation>
    </message>
    <message numerus="yes">
        <source>%n planned device(s) with a BMC address</source>
        <translation>
            <numerusform>BMC アドレスを持つ計画済みデバイス %n 台</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running device(s)</source>
        <translation>
            <numerusform>稼働中のデバイス %n 台</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to adopt</source>
        <translation>取り込み可能</translation>
    </message>
    <message>
        <source>Adopting reads their BMCs and changes nothing</source>
        <translation>取り込みは BMC を読み取るだけで、何も変更しません</translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation>要承認</translation>
    </message>
    <message>
        <source>Coming up</source>
        <translation>立ち上げ中</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Choose a rack</source>
        <translation>ラックを選択</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>%L1 GPUs seen</source>
        <translation>GPU %L1 基</translation>
    </message>
    <message>
        <source>%L1 schedulable</source>
        <translation>割当可 %L1</translation>
    </message>
    <message>
        <source>not yet enrolled</source>
        <translation>未登録</translation>
    </message>
    <message>
        <source>%L1 enrolling</source>
        <translation>登録中 %L1</translation>
    </message>
    <message>
        <source>out of service</source>
        <translation>サービス停止中</translation>
    </message>
    <message>
        <source>health, by BMC</source>
        <translation>健全性 (BMC による)</translation>
    </message>
    <message>
        <source>no recent reading</source>
        <translation>最近の読み取りなし</translation>
    </message>
    <message numerus="yes">
        <source>%n site(s)</source>
        <translation>
            <numerusform>%n サイト</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Open the whole list</source>
        <translation>リスト全体を開く</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Rack elevation</source>
        <translation>ラック搭載図</translation>
    </message>
    <message>
        <source>Find a rack</source>
        <translation>ラックを検索</translation>
    </message>
    <message>
        <source>No racks. Import a file with a rack column.</source>
        <translation>ラックがありません。ラック列のあるファイルをインポートしてください。</translation>
    </message>
    <message>
        <source>No device is in this rack.</source>
        <translation>このラックにデバイスはありません。</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Enrol the rack</source>
        <translation>ラックを登録</translation>
    </message>
    <message>
        <source>%1 of %2 U</source>
        <translation>%1 / %2 U</translation>
    </message>
    <message>
        <source>height unknown</source>
        <translation>高さ不明</translation>
    </message>
    <message>
        <source>Enrol %1</source>
        <translation>登録 %1</translation>
    </message>
    <message>
        <source>No device here is planned and has a BMC address.</source>
        <translation>ここには BMC アドレスを持つ計画済みデバイスがありません。</translation>
    </message>
    <message>
        <source>Adopt %1</source>
        <translation>取り込み %1</translation>
    </message>
    <message>
        <source>Kept encrypted in this store</source>
        <translation>このストアに暗号化して保管</translation>
    </message>
    <message>
        <source>Type to replace it</source>
        <translation>入力すると置き換えます</translation>
    </message>
    <message>
        <source>Any; * stands for any characters</source>
        <translation>任意。* は任意の文字列</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>ログイン</translation>
    </message>
    <message>
        <source>The factory login of new machines, or a working one for those that you adopt. Only the closest match is ever tried on a BMC, so that no account is locked by guessing.</source>
        <translation>新品マシンの初期ログイン情報、または取り込むマシンで有効なログイン情報です。推測でアカウントがロックされないよう、BMC には最も一致するものだけを試します。</translation>
    </message>
    <message>
        <source>User</source>
        <translation>ユーザー</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>パスワード</translation>
    </message>
    <message>
        <source>Or a reference</source>
        <translation>または参照</translation>
    </message>
    <message>
        <source>env:NAME or file:PATH</source>
        <translation>env:NAME または file:PATH</translation>
    </message>
    <message>
        <source>For manufacturer</source>
        <translation>対象メーカー</translation>
    </message>
    <message>
        <source>For model</source>
        <translation>対象モデル</translation>
    </message>
    <message>
        <source>At site</source>
        <translation>対象サイト</translation>
    </message>
    <message>
        <source>An IP address, a host name or a URL</source>
        <translation>IP アドレス、ホスト名、または URL</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>One login to one BMC. Nothing on the machine is changed.</source>
        <translation>1 台の BMC に 1 回ログインします。マシンには何も変更を加えません。</translation>
    </message>
    <message>
        <source>factory</source>
        <translation>factory</translation>
    </message>
    <message>
        <source>No credential yet. Add the login of your BMCs.</source>
        <translation>認証情報はまだありません。BMC のログイン情報を追加してください。</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>部品表</translation>
    </message>
    <message>
        <source>What a machine of these models must hold. Without a profile here, a built-in one checks the CPUs and GPUs of well-known models.</source>
        <translation>これらのモデルのマシンが搭載すべき部品です。ここにプロファイルがなければ、組み込みのプロファイルで主要モデルの CPU と GPU を確認します。</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Separated by commas; * stands for any characters</source>
        <translation>カンマ区切り。* は任意の文字列</translation>
    </message>
    <message>
        <source>GPU model</source>
        <translation>GPU モデル</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>ドライブ</translation>
    </message>
    <message>
        <source>Power supplies</source>
        <translation>電源ユニット</translation>
    </message>
    <message>
        <source>BIOS flags</source>
        <translation>BIOS フラグ</translation>
    </message>
    <message>
        <source>Set at enrolment. One a line, as this vendor&apos;s BIOS names them.</source>
        <translation>登録時に設定します。このベンダーの BIOS での名前で、1 行に 1 つ書きます。</translation>
    </message>
    <message>
        <source>Firmware baseline</source>
        <translation>ファームウェアベースライン</translation>
    </message>
    <message>
        <source>The lowest accepted version of bios, bmc, or any component by name.</source>
        <translation>bios、bmc、または名前で指定したコンポーネントの許容最低バージョンです。</translation>
    </message>
    <message>
        <source>new-profile</source>
        <translation>new-profile</translation>
    </message>
    <message>
        <source>No profile of your own yet.</source>
        <translation>独自のプロファイルはまだありません。</translation>
    </message>
    <message>
        <source> min</source>
        <translation> 分</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Sites and safety</source>
        <translation>サイトと安全</translation>
    </message>
    <message>
        <source>Credentials</source>
        <translation>認証情報</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>As in %1/site.yaml</source>
        <translation>%1/site.yaml のとおり</translation>
    </message>
    <message>
        <source>site.yaml has been changed since you began to edit.</source>
        <translation>編集を始めた後に site.yaml が変更されました。</translation>
    </message>
    <message>
        <source>Revert, and make your change again.</source>
        <translation>元に戻してから、変更をやり直してください。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Allowed, through the guards</source>
        <translation>許可 (ガード経由)</translation>
    </message>
    <message>
        <source>None: read-only</source>
        <translation>なし: 読み取り専用</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>カンマ区切り</translation>
    </message>
    <message>
        <source>A site follows &quot;All sites&quot; in whatever has not been set for it.</source>
        <translation>サイトで未設定の項目は「すべてのサイト」に従います。</translation>
    </message>
    <message>
        <source>Settings of</source>
        <translation>設定対象</translation>
    </message>
    <message>
        <source>New site…</source>
        <translation>新規サイト…</translation>
    </message>
    <message>
        <source>Writes to hardware</source>
        <translation>ハードウェアへの書き込み</translation>
    </message>
    <message>
        <source>NTP servers</source>
        <translation>NTP サーバー</translation>
    </message>
    <message>
        <source>BMCs</source>
        <translation>BMC</translation>
    </message>
    <message>
        <source>No password is sent before a BMC&apos;s certificate is trusted, and a changed certificate always stops work.</source>
        <translation>BMC の証明書を信頼するまでパスワードは送信せず、証明書が変わった場合は必ず作業を停止します。</translation>
    </message>
    <message>
        <source>Unknown certificate</source>
        <translation>未知の証明書</translation>
    </message>
    <message>
        <source>Our own authority</source>
        <translation>自社の認証局</translation>
    </message>
    <message>
        <source>The path of a PEM file</source>
        <translation>PEM ファイルのパス</translation>
    </message>
    <message>
        <source>Requests a BMC</source>
        <translation>BMC あたりの要求数</translation>
    </message>
    <message>
        <source>Devices at once</source>
        <translation>同時デバイス数</translation>
    </message>
    <message>
        <source>A boot may take</source>
        <translation>ブートの許容時間</translation>
    </message>
    <message>
        <source>A reading is stale after</source>
        <translation>読み取り値の有効期間</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>許容枠</translation>
    </message>
    <message>
        <source>How many devices in service may be powered off or cycled at once. The rest wait.</source>
        <translation>同時に電源オフまたは電源再投入できる稼働中デバイスの台数です。残りは待機します。</translation>
    </message>
    <message>
        <source>In a rack</source>
        <translation>ラック内</translation>
    </message>
    <message>
        <source>In an NVLink domain</source>
        <translation>NVLink ドメイン内</translation>
    </message>
    <message>
        <source>In a cluster</source>
        <translation>クラスター内</translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <translation>ブレーカー</translation>
    </message>
    <message>
        <source>Past this, a site&apos;s disruptive actions wait until a lead resets it.</source>
        <translation>これを超えると、サイトの中断を伴うアクションは、シフトリーダーがリセットするまで待機します。</translation>
    </message>
    <message>
        <source>Disruptions</source>
        <translation>中断回数</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>A word in the corner of every view tells one fleet from another.</source>
        <translation>各ビューの隅に表示する語で、フリートを見分けます。</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>バナー</translation>
    </message>
    <message>
        <source>Such as Production</source>
        <translation>例: 本番</translation>
    </message>
    <message>
        <source>All sites</source>
        <translation>すべてのサイト</translation>
    </message>
    <message>
        <source>New site</source>
        <translation>新規サイト</translation>
    </message>
    <message>
        <source>Importing a file also creates the sites that it names.</source>
        <translation>ファイルをインポートすると、そこに記載されたサイトも作成されます。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>%1 Nothing is run until then.</source>
        <translation>%1 それまでは何も実行されません。</translation>
    </message>
    <message>
        <source>The engine has stopped. %1</source>
        <translation>エンジンが停止しました。%1</translation>
    </message>
    <message>
        <source>You can look at everything. Confirm it only if the original is out of use.</source>
        <translation>閲覧はすべて可能です。元のストアが使われていない場合にのみ確定してください。</translation>
    </message>
    <message>
        <source>Confirm this store…</source>
        <translation>このストアを確定…</translation>
    </message>
    <message>
        <source>The circuit breaker of %1 tripped at %2.</source>
        <translation>%1 のブレーカーが %2 に作動しました。</translation>
    </message>
    <message>
        <source>Nothing in service is disrupted until a lead resets it. What waits is under Actions.</source>
        <translation>シフトリーダーがリセットするまで、稼働中のものは中断されません。待機中のものは「アクション」にあります。</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>リセット…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Confirm this store</source>
        <translation>このストアを確定</translation>
    </message>
    <message>
        <source>Two engines on one fleet can each reboot the same machine. Actions that were unfinished in this store will be ended, not run.</source>
        <translation>1 つのフリートで 2 つのエンジンが動くと、それぞれが同じマシンを再起動するおそれがあります。このストアで未完了だったアクションは、実行されずに終了します。</translation>
    </message>
    <message>
        <source>Every other copy is out of use</source>
        <translation>他のコピーはすべて使用停止済み</translation>
    </message>
    <message>
        <source>Reset the breaker of %1</source>
        <translation>%1 のブレーカーをリセット</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
    <message>
        <source>Import inventory…</source>
        <translation>インベントリをインポート…</translation>
    </message>
    <message>
        <source>Export inventory…</source>
        <translation>インベントリをエクスポート…</translation>
    </message>
    <message>
        <source>Add a BMC by address…</source>
        <translation>アドレスで BMC を追加…</translation>
    </message>
    <message>
        <source>Enrol all planned devices…</source>
        <translation>計画済みデバイスをすべて登録…</translation>
    </message>
    <message>
        <source>Adopt all running devices…</source>
        <translation>稼働中のデバイスをすべて取り込み…</translation>
    </message>
    <message>
        <source>Switch between dark and light</source>
        <translation>ダークとライトを切り替え</translation>
    </message>
    <message>
        <source>Verify the journal</source>
        <translation>ジャーナルを検証</translation>
    </message>
    <message>
        <source>Get started</source>
        <translation>はじめに</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 へ移動</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>インポート…</translation>
    </message>
    <message>
        <source>Add a BMC…</source>
        <translation>BMC を追加…</translation>
    </message>
    <message>
        <source>Dark or light</source>
        <translation>ダーク/ライト</translation>
    </message>
    <message>
        <source>Search nodes, racks and commands</source>
        <translation>ノード、ラック、コマンドを検索</translation>
    </message>
    <message>
        <source>READ-ONLY</source>
        <translation>読み取り専用</translation>
    </message>
    <message numerus="yes">
        <source>Read-only at %n site(s)</source>
        <translation>
            <numerusform>%n サイトで読み取り専用</numerusform>
        </translation>
    </message>
    <message>
        <source>Fleet Console (%1)</source>
        <translation>Fleet Console (%1)</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 件選択中</translation>
    </message>
    <message>
        <source>No device is ready for &quot;%1&quot;.</source>
        <translation>「%1」の準備ができたデバイスはありません。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2。</translation>
    </message>
    <message>
        <source>%1, %2: %3. %4</source>
        <translation>%1、%2: %3。%4</translation>
    </message>
    <message>
        <source>%1: %2. Each is under Actions, with its cause.</source>
        <translation>%1: %2。それぞれ原因とともに「アクション」にあります。</translation>
    </message>
    <message>
        <source>Engine not running</source>
        <translation>エンジン未稼働</translation>
    </message>
    <message>
        <source>Engine paused</source>
        <translation>エンジン一時停止中</translation>
    </message>
    <message>
        <source>Standalone, engine running</source>
        <translation>スタンドアロン、エンジン稼働中</translation>
    </message>
    <message>
        <source>Standalone, engine in another program</source>
        <translation>スタンドアロン、エンジンは別プログラム</translation>
    </message>
    <message>
        <source>Engine off</source>
        <translation>エンジン停止</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>待機中 %1</translation>
    </message>
    <message>
        <source>%1 running, %2 queued</source>
        <translation>実行中 %1、キュー内 %2</translation>
    </message>
    <message>
        <source>Its address, if left blank</source>
        <translation>空欄の場合はアドレス</translation>
    </message>
    <message>
        <source>In service: adopt it, and change nothing on it</source>
        <translation>稼働中: 取り込みのみで何も変更しない</translation>
    </message>
    <message>
        <source>New: plan it for enrolment</source>
        <translation>新品: 登録対象として計画</translation>
    </message>
    <message>
        <source>Add a BMC</source>
        <translation>BMC の追加</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>The password is kept encrypted in this store, and is sent only to a certificate that you have trusted.</source>
        <translation>パスワードはこのストアに暗号化して保管され、信頼した証明書の相手にのみ送信されます。</translation>
    </message>
    <message>
        <source>The machine is</source>
        <translation>マシンの状態</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>デモを開く</translation>
    </message>
    <message>
        <source>This is the demo</source>
        <translation>これはデモです</translation>
    </message>
    <message>
        <source>Try a simulated hall</source>
        <translation>模擬ホールを試す</translation>
    </message>
    <message>
        <source>A few hundred servers that speak real Redfish, and a new rack to enrol. It opens in a window and a store of its own.</source>
        <translation>本物の Redfish で応答する数百台のサーバーと、登録用の新しいラックがあります。専用のウィンドウとストアで開きます。</translation>
    </message>
    <message>
        <source>Import an inventory</source>
        <translation>インベントリをインポート</translation>
    </message>
    <message>
        <source>NetBox&apos;s exports, or a vendor&apos;s delivery sheet. You see what would change before anything does.</source>
        <translation>NetBox のエクスポートやベンダーの納品表を使えます。変更内容は適用前に確認できます。</translation>
    </message>
    <message>
        <source>Add one BMC</source>
        <translation>BMC を 1 台追加</translation>
    </message>
    <message>
        <source>Give its address and a login. A running machine is only read: nothing on it is changed.</source>
        <translation>アドレスとログイン情報を指定します。稼働中のマシンは読み取るだけで、何も変更しません。</translation>
    </message>
    <message>
        <source>Trying it on production? Make the store read-only first, and no write reaches any hardware.</source>
        <translation>本番環境で試しますか? 先にストアを読み取り専用にすれば、どのハードウェアにも書き込まれません。</translation>
    </message>
    <message>
        <source>From the loading dock to the customer</source>
        <translation>搬入口から顧客まで</translation>
    </message>
    <message>
        <source>Bring in your racks, and take each server through its BMC.</source>
        <translation>ラックを読み込み、各サーバーを BMC 経由で立ち上げます。</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>接続テスト</translation>
    </message>
    <message>
        <source>Reaching the BMC…</source>
        <translation>BMC に接続中…</translation>
    </message>
    <message>
        <source>The user or the password is missing.</source>
        <translation>ユーザーまたはパスワードがありません。</translation>
    </message>
    <message>
        <source>Fill in both.</source>
        <translation>両方を入力してください。</translation>
    </message>
    <message>
        <source>No password is sent over plain HTTP.</source>
        <translation>平文の HTTP ではパスワードを送信しません。</translation>
    </message>
    <message>
        <source>Nothing vouches for its certificate (%1). SHA-256: %2</source>
        <translation>証明書 (%1) を保証するものがありません。SHA-256: %2</translation>
    </message>
    <message>
        <source>Its certificate (%1) is not the pinned one. SHA-256: %2</source>
        <translation>証明書 (%1) がピン留めしたものと異なります。SHA-256: %2</translation>
    </message>
    <message>
        <source>No password has been sent. Compare the fingerprint with the BMC&apos;s own.</source>
        <translation>パスワードは送信していません。フィンガープリントを BMC のものと比較してください。</translation>
    </message>
    <message>
        <source>Trust and sign in</source>
        <translation>信頼してサインイン</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>サインイン中…</translation>
    </message>
    <message>
        <source>Signed in, and signed out again.</source>
        <translation>サインインし、サインアウトしました。</translation>
    </message>
    <message>
        <source>The BMC wants a new password before it says more. Enrolment sets one.</source>
        <translation>BMC は先に新しいパスワードを要求しています。登録時に設定されます。</translation>
    </message>
    <message>
        <source>RUNNING ON IT</source>
        <translation>実行中の処理</translation>
    </message>
    <message>
        <source>What has been started is cleaned up by an open console, or by &quot;fleetctl run&quot;.</source>
        <translation>開始済みのものは、起動中のコンソールまたは &quot;fleetctl run&quot; が後処理します。</translation>
    </message>
    <message>
        <source>The plan, boot device, Attribute=Value, user, fingerprint or hold&apos;s owner that the kind needs</source>
        <translation>種類に応じて必要なプラン、ブートデバイス、属性=値、ユーザー、フィンガープリント、保留の所有者</translation>
    </message>
    <message>
        <source>TEST</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>SCOPE</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>DURATION</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>JUDGE</source>
        <translation>判定器</translation>
    </message>
    <message>
        <source>TITLE</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>PLAN</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>TESTS</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Either name them, or give --filter.</source>
        <translation>名前を挙げるか、--filter を指定してください。</translation>
    </message>
    <message>
        <source>No node of that batch is left to re-run.</source>
        <translation>そのバッチに再実行するノードは残っていません。</translation>
    </message>
    <message>
        <source>A batch&apos;s id, or its last characters; the newest if left out</source>
        <translation>バッチの ID、またはその末尾の文字 (省略時は最新)</translation>
    </message>
    <message>
        <source>The servers that a query matches</source>
        <translation>クエリに一致するサーバー</translation>
    </message>
    <message>
        <source>Validate and test nodes, and read the results</source>
        <translation>ノードの検証とテスト、結果の参照</translation>
    </message>
    <message>
        <source>Check and list the plans, or the tests of one</source>
        <translation>プラン、またはプランのテストを検証して一覧表示</translation>
    </message>
    <message>
        <source>Drain and test nodes</source>
        <translation>ノードをドレインしてテスト</translation>
    </message>
    <message>
        <source>In place of the site&apos;s usual one</source>
        <translation>サイトの通常のものの代わりに使用</translation>
    </message>
    <message>
        <source>Run again only what a batch&apos;s nodes did not pass</source>
        <translation>バッチのノードが合格しなかったものだけを再実行</translation>
    </message>
    <message>
        <source>Enrolling the new rack %1 through its %2 BMCs, and burning in its servers. Some of its machines have faults on purpose.
</source>
        <translation>新しいラック %1 を %2 台の BMC 経由で登録し、サーバーをバーンインします。一部のマシンには意図的に障害があります。
</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Standard input cannot be read: %1.</source>
        <translation>標準入力を読み取れません: %1。</translation>
    </message>
    <message>
        <source>Give the path of a file.</source>
        <translation>ファイルのパスを指定してください。</translation>
    </message>
    <message>
        <source>The output of hardware test tools</source>
        <translation>ハードウェアテストツールの出力</translation>
    </message>
    <message>
        <source>Give the verdict and the figures of a tool&apos;s output; needs no store</source>
        <translation>ツールの出力の判定と測定値を表示 (ストア不要)</translation>
    </message>
    <message>
        <source>The output, or - for standard input</source>
        <translation>出力ファイル。標準入力は -</translation>
    </message>
    <message>
        <source>Which tool wrote it; otherwise it is recognised from the content</source>
        <translation>出力したツール (省略時は内容から判別)</translation>
    </message>
    <message>
        <source>List the tools that can be judged</source>
        <translation>判定できるツールを一覧表示</translation>
    </message>
    <message>
        <source>There is no such scheduler.</source>
        <translation>そのようなスケジューラーはありません。</translation>
    </message>
    <message>
        <source>Add one with &quot;fleetctl scheduler add&quot;.</source>
        <translation>&quot;fleetctl scheduler add&quot; で追加してください。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>スケジューラー</translation>
    </message>
    <message>
        <source>Cordoned by us</source>
        <translation>本製品が閉塞</translation>
    </message>
    <message>
        <source>Cordoned by another</source>
        <translation>他者が閉塞</translation>
    </message>
    <message>
        <source>Reserved for tests</source>
        <translation>テスト用に予約</translation>
    </message>
    <message>
        <source>A setting has no name.</source>
        <translation>名前のない設定があります。</translation>
    </message>
    <message>
        <source>Write each as KEY=VALUE.</source>
        <translation>それぞれ KEY=VALUE の形式で書いてください。</translation>
    </message>
    <message>
        <source>docs/schedulers.md lists the settings.</source>
        <translation>設定の一覧は docs/schedulers.md にあります。</translation>
    </message>
    <message>
        <source>The scheduler&apos;s name</source>
        <translation>スケジューラーの名前</translation>
    </message>
    <message>
        <source>Slurm and Kubernetes</source>
        <translation>Slurm と Kubernetes</translation>
    </message>
    <message>
        <source>Add or replace one</source>
        <translation>追加または置換</translation>
    </message>
    <message>
        <source>Such as kind=slurm url=https://HOST:6820 token=file:PATH</source>
        <translation>例: kind=slurm url=https://HOST:6820 token=file:PATH</translation>
    </message>
    <message>
        <source>Check the address and the token of one, or of all</source>
        <translation>1 つまたはすべてのアドレスとトークンを確認</translation>
    </message>
    <message>
        <source>Show a node&apos;s cordon and work, as its scheduler has them</source>
        <translation>スケジューラー上のノードの閉塞状態と処理を表示</translation>
    </message>
    <message>
        <source>Say which nodes.</source>
        <translation>ノードを指定してください。</translation>
    </message>
    <message>
        <source>Either name them, or give --all or --filter.</source>
        <translation>名前を挙げるか、--all または --filter を指定してください。</translation>
    </message>
    <message>
        <source>The filter is empty.</source>
        <translation>フィルターが空です。</translation>
    </message>
    <message>
        <source>For every server, give --all.</source>
        <translation>すべてのサーバーを対象にするには --all を指定してください。</translation>
    </message>
    <message>
        <source>No server matches.</source>
        <translation>一致するサーバーがありません。</translation>
    </message>
    <message>
        <source>There is no command.</source>
        <translation>コマンドがありません。</translation>
    </message>
    <message>
        <source>Put it after --, as in &quot;fleetctl ssh run --all -- uname -r&quot;.</source>
        <translation>&quot;fleetctl ssh run --all -- uname -r&quot; のように -- の後に書いてください。</translation>
    </message>
    <message>
        <source>--shell takes the command as one text.</source>
        <translation>--shell はコマンドを 1 つの文字列として受け取ります。</translation>
    </message>
    <message>
        <source>Put quotes round it.</source>
        <translation>引用符で囲んでください。</translation>
    </message>
    <message>
        <source>The time-out is zero.</source>
        <translation>タイムアウトが 0 です。</translation>
    </message>
    <message>
        <source>Give one such as 30s.</source>
        <translation>30s のように指定してください。</translation>
    </message>
    <message>
        <source>The command ran on no node. %1</source>
        <translation>コマンドはどのノードでも実行されませんでした。%1</translation>
    </message>
    <message numerus="yes">
        <source>Run this on %n node(s)?</source>
        <translation>
            <numerusform>%n 台のノードで実行しますか?</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>TYPE</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>TRUSTED</source>
        <translation>信頼済み</translation>
    </message>
    <message>
        <source>FINGERPRINT</source>
        <translation>フィンガープリント</translation>
    </message>
    <message>
        <source>That is not the fingerprint of a host key.</source>
        <translation>ホスト鍵のフィンガープリントではありません。</translation>
    </message>
    <message>
        <source>Give SHA256: and 43 characters, as &quot;ssh-keygen -l&quot; prints them.</source>
        <translation>&quot;ssh-keygen -l&quot; の出力どおり、SHA256: と 43 文字を指定してください。</translation>
    </message>
    <message>
        <source>%1 is now trusted for %2.</source>
        <translation>%1 を %2 用として信頼しました。</translation>
    </message>
    <message>
        <source>A node, or the address of a node, the jump host or a scheduler&apos;s control host</source>
        <translation>ノード、またはノード、踏み台ホスト、スケジューラーの制御ホストのアドレス</translation>
    </message>
    <message>
        <source>Run a command on nodes, and check their host keys</source>
        <translation>ノードでのコマンド実行とホスト鍵の確認</translation>
    </message>
    <message>
        <source>Run a command on nodes, and group those that answer alike</source>
        <translation>ノードでコマンドを実行し、同じ応答のノードをまとめて表示</translation>
    </message>
    <message>
        <source>Every server that is not retired</source>
        <translation>廃棄済み以外のすべてのサーバー</translation>
    </message>
    <message>
        <source>How long the command may take on a node; 1m unless given</source>
        <translation>ノードでのコマンドの制限時間 (既定は 1m)</translation>
    </message>
    <message>
        <source>Give one text to the node&apos;s shell as it is, with its pipes and variables</source>
        <translation>パイプや変数を含む 1 つの文字列を、そのままノードのシェルに渡す</translation>
    </message>
    <message>
        <source>The command and its arguments, each passed on as it is</source>
        <translation>コマンドと引数 (それぞれそのまま渡します)</translation>
    </message>
    <message>
        <source>Show the host keys that nodes offer</source>
        <translation>ノードが提示するホスト鍵を表示</translation>
    </message>
    <message>
        <source>Pin the host key that a node offers, in place of any earlier one</source>
        <translation>ノードが提示するホスト鍵をピン留め (以前のものを置換)</translation>
    </message>
    <message>
        <source>SHA256:..., as read on the node itself</source>
        <translation>ノード上で直接確認した SHA256:...</translation>
    </message>
    <message>
        <source>No server matches the filter.</source>
        <translation>フィルターに一致するサーバーがありません。</translation>
    </message>
    <message>
        <source>Try it with &quot;fleetctl node list&quot;.</source>
        <translation>&quot;fleetctl node list&quot; で試してください。</translation>
    </message>
    <message>
        <source>%1 has not been tested.</source>
        <translation>%1 は未テストです。</translation>
    </message>
    <message>
        <source>Start with &quot;fleetctl burn-in start&quot;.</source>
        <translation>&quot;fleetctl burn-in start&quot; で開始してください。</translation>
    </message>
    <message>
        <source>%1 was not in that batch.</source>
        <translation>%1 はそのバッチに含まれていません。</translation>
    </message>
    <message>
        <source>Leave --batch out.</source>
        <translation>--batch を省略してください。</translation>
    </message>
    <message>
        <source>BATCH</source>
        <translation>バッチ</translation>
    </message>
    <message>
        <source>STARTED</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>NODES</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>PASSED</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>ended</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>No node has been burnt in yet.</source>
        <translation>バーンインしたノードはまだありません。</translation>
    </message>
    <message>
        <source>About %1 left.</source>
        <translation>残り約 %1 です。</translation>
    </message>
    <message>
        <source>OUTCOME</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>TRIALS</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>NOTE</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>From its run before.</source>
        <translation>前回の実行の結果です。</translation>
    </message>
    <message>
        <source>%1 has %2 trials of &quot;%3&quot;.</source>
        <translation>%1 の「%3」の試行は %2 回です。</translation>
    </message>
    <message>
        <source>See &quot;fleetctl burn-in show&quot;.</source>
        <translation>&quot;fleetctl burn-in show&quot; を参照してください。</translation>
    </message>
    <message>
        <source>This is not the output that was judged: its hash differs from the journal&apos;s.</source>
        <translation>判定された出力ではありません。ハッシュがジャーナルのものと異なります。</translation>
    </message>
    <message>
        <source>Give one of a cluster, --batch and --filter.</source>
        <translation>クラスター、--batch、--filter のいずれか 1 つを指定してください。</translation>
    </message>
    <message>
        <source>Batch %1</source>
        <translation>バッチ %1</translation>
    </message>
    <message>
        <source>No server is in the cluster &quot;%1&quot;.</source>
        <translation>クラスター「%1」にサーバーはありません。</translation>
    </message>
    <message>
        <source>Use --batch or --filter.</source>
        <translation>--batch または --filter を使ってください。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>「%1」ではありませんか?</translation>
    </message>
    <message>
        <source>%1 of %2 nodes are ready.</source>
        <translation>ノード %2 台中 %1 台が準備完了です。</translation>
    </message>
    <message>
        <source>In this batch, not its latest</source>
        <translation>最新ではなくこのバッチを対象</translation>
    </message>
    <message>
        <source>List the batches, oldest first</source>
        <translation>バッチを古い順に一覧表示</translation>
    </message>
    <message>
        <source>Show a batch&apos;s nodes by tests</source>
        <translation>バッチのノードをテスト別に表示</translation>
    </message>
    <message>
        <source>Show a node&apos;s tests and findings</source>
        <translation>ノードのテストと所見を表示</translation>
    </message>
    <message>
        <source>Print what a test printed; with --json, also its temperatures, clocks and power</source>
        <translation>テストの出力を表示。--json では温度、クロック、電力も出力</translation>
    </message>
    <message>
        <source>Counted from 1; the deciding one if left out</source>
        <translation>1 から数えた番号 (省略時は判定を決めた試行)</translation>
    </message>
    <message>
        <source>Also save it whole, as it was hashed</source>
        <translation>ハッシュ計算時のまま全体も保存</translation>
    </message>
    <message>
        <source>Report whether a cluster is ready to hand over; exits 1 if it is not</source>
        <translation>クラスターを引き渡せるかを報告。不可なら終了コード 1</translation>
    </message>
    <message>
        <source>The nodes of a batch</source>
        <translation>バッチのノード</translation>
    </message>
    <message>
        <source>A PDF, or JSON if the name ends in .json</source>
        <translation>PDF。名前が .json で終わる場合は JSON</translation>
    </message>
    <message>
        <source>How long a burn-in test takes: 200ms, or 2 to 3 seconds with --lived-in</source>
        <translation>バーンインテストの所要時間: 200ms (--lived-in では 2～3 秒)</translation>
    </message>
    <message>
        <source>Raise the limit on open files (ulimit -n), or choose fewer --nodes.</source>
        <translation>オープンファイル数の上限を上げる (ulimit -n) か、--nodes を減らしてください。</translation>
    </message>
    <message>
        <source>Check that its url is right.</source>
        <translation>url が正しいか確認してください。</translation>
    </message>
    <message>
        <source>The token of %1 holds a character that no token has.</source>
        <translation>%1 のトークンに、トークンには使われない文字が含まれています。</translation>
    </message>
    <message>
        <source>Store the token alone, on one line.</source>
        <translation>トークンだけを 1 行で保存してください。</translation>
    </message>
    <message>
        <source>%1 wants a token.</source>
        <translation>%1 にはトークンが必要です。</translation>
    </message>
    <message>
        <source>Give its token in site.yaml.</source>
        <translation>site.yaml でトークンを指定してください。</translation>
    </message>
    <message>
        <source>The token for %1 expired at %2.</source>
        <translation>%1 のトークンは %2 に期限切れになりました。</translation>
    </message>
    <message>
        <source>%1 refused the token: it is wrong, revoked or expired.</source>
        <translation>%1 がトークンを拒否しました。誤り、失効、期限切れのいずれかです。</translation>
    </message>
    <message>
        <source>Put a new one in %1. It is read again at each call.</source>
        <translation>%1 に新しいものを入れてください。呼び出しのたびに読み直されます。</translation>
    </message>
    <message>
        <source>%1 has no usable url.</source>
        <translation>%1 に使用可能な url がありません。</translation>
    </message>
    <message>
        <source>Give one like https://host:port in site.yaml.</source>
        <translation>site.yaml で https://host:port のように指定してください。</translation>
    </message>
    <message>
        <source>%1 is on plain HTTP, so it has no certificate to compare.</source>
        <translation>%1 は平文の HTTP のため、比較する証明書がありません。</translation>
    </message>
    <message>
        <source>%1 is on plain HTTP, so its token was not sent.</source>
        <translation>%1 は平文の HTTP のため、トークンを送信していません。</translation>
    </message>
    <message>
        <source>Use its https:// address, or set allow_http if that network can be trusted.</source>
        <translation>https:// のアドレスを使うか、信頼できるネットワークであれば allow_http を設定してください。</translation>
    </message>
    <message>
        <source>Check that it is running and that its url is right, and retry.</source>
        <translation>稼働中で url が正しいことを確認して、再試行してください。</translation>
    </message>
    <message>
        <source>%1 sent more than %2 pages of %3.</source>
        <translation>%1 が %2 ページを超える %3 を返しました。</translation>
    </message>
    <message>
        <source>%1 does not permit it: %2.</source>
        <translation>%1 が許可していません: %2。</translation>
    </message>
    <message>
        <source>Bind the role in docs/schedulers.md to the token&apos;s account.</source>
        <translation>docs/schedulers.md のロールをトークンのアカウントにバインドしてください。</translation>
    </message>
    <message>
        <source>%1 cannot do it just now: %2.</source>
        <translation>%1 は現在これを実行できません: %2。</translation>
    </message>
    <message>
        <source>Retry.</source>
        <translation>再試行してください。</translation>
    </message>
    <message>
        <source>%1 could not serve the request: %2.</source>
        <translation>%1 が要求を処理できませんでした: %2。</translation>
    </message>
    <message>
        <source>Check its control plane and the node&apos;s kubelet, and retry.</source>
        <translation>コントロールプレーンとノードの kubelet を確認して再試行してください。</translation>
    </message>
    <message>
        <source>%1 said no: %2.</source>
        <translation>%1 が拒否しました: %2。</translation>
    </message>
    <message>
        <source>Check its settings in site.yaml.</source>
        <translation>site.yaml の設定を確認してください。</translation>
    </message>
    <message>
        <source>What answers for %1 is not a Kubernetes API server (HTTP %2).</source>
        <translation>%1 として応答しているのは Kubernetes API サーバーではありません (HTTP %2)。</translation>
    </message>
    <message>
        <source>Its pod was deleted.</source>
        <translation>Pod が削除されました。</translation>
    </message>
    <message>
        <source>Kubernetes ended it (%1).</source>
        <translation>Kubernetes が終了させました (%1)。</translation>
    </message>
    <message>
        <source>Its pod has not started yet.</source>
        <translation>Pod はまだ起動していません。</translation>
    </message>
    <message>
        <source>Its pod is waiting (%1).</source>
        <translation>Pod は待機中です (%1)。</translation>
    </message>
    <message>
        <source>%1 has no node %2.</source>
        <translation>%1 にノード %2 はありません。</translation>
    </message>
    <message>
        <source>Join it to the cluster, or test it over SSH.</source>
        <translation>クラスターに参加させるか、SSH でテストしてください。</translation>
    </message>
    <message>
        <source>%1 is not cordoned in %2, so other work could land on it.</source>
        <translation>%1 は %2 で閉塞されていないため、他の処理が割り当てられるおそれがあります。</translation>
    </message>
    <message>
        <source>Cordon and drain it, and retry.</source>
        <translation>閉塞とドレインを行って再試行してください。</translation>
    </message>
    <message>
        <source>The tests on %1 are still ending in %2.</source>
        <translation>%1 のテストは %2 でまだ終了処理中です。</translation>
    </message>
    <message>
        <source>Wait for them.</source>
        <translation>終了を待ってください。</translation>
    </message>
    <message>
        <source>Its pod cannot be created (%1).</source>
        <translation>Pod を作成できません (%1)。</translation>
    </message>
    <message>
        <source>Its pod has not been created yet.</source>
        <translation>Pod はまだ作成されていません。</translation>
    </message>
    <message>
        <source>Kubernetes ended it at its time limit.</source>
        <translation>制限時間に達したため Kubernetes が終了させました。</translation>
    </message>
    <message>
        <source>%1 is not ready in %2.</source>
        <translation>%1 は %2 で準備ができていません。</translation>
    </message>
    <message>
        <source>cordoned with %1</source>
        <translation>%1 により閉塞</translation>
    </message>
    <message>
        <source>cordoned, with no reason given</source>
        <translation>閉塞 (理由の記載なし)</translation>
    </message>
    <message>
        <source>pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>No controller would create it again.</source>
        <translation>これを再作成するコントローラーがありません。</translation>
    </message>
    <message>
        <source>%1 cannot %2 through its REST version.</source>
        <translation>%1 の REST バージョンでは「%2」を実行できません。</translation>
    </message>
    <message>
        <source>Give its control_host, and ssh.user, in site.yaml, so that %1 can be run.</source>
        <translation>%1 を実行できるよう、site.yaml で control_host と ssh.user を指定してください。</translation>
    </message>
    <message>
        <source>%1: %2 on %3 could not %4 (%5).</source>
        <translation>%1: %3 上の %2 で「%4」に失敗しました (%5)。</translation>
    </message>
    <message>
        <source>Check that it works there for the SSH user, as root or with sudo.</source>
        <translation>SSH ユーザーが root または sudo でそこで実行できるか確認してください。</translation>
    </message>
    <message>
        <source>list its reservations</source>
        <translation>予約の一覧取得</translation>
    </message>
    <message>
        <source>answer a ping</source>
        <translation>ping への応答</translation>
    </message>
    <message>
        <source>show %1</source>
        <translation>%1 の表示</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>%1 の %2 への設定</translation>
    </message>
    <message>
        <source>reserve %1</source>
        <translation>%1 の予約</translation>
    </message>
    <message>
        <source>delete the reservation of %1</source>
        <translation>%1 の予約の削除</translation>
    </message>
    <message>
        <source>show job %1</source>
        <translation>ジョブ %1 の表示</translation>
    </message>
    <message>
        <source>list its jobs</source>
        <translation>ジョブの一覧取得</translation>
    </message>
    <message>
        <source>the reply has no list</source>
        <translation>応答にリストがありません</translation>
    </message>
    <message>
        <source>take a test job for %1</source>
        <translation>%1 のテストジョブの受け付け</translation>
    </message>
    <message>
        <source>signal job %1</source>
        <translation>ジョブ %1 へのシグナル送信</translation>
    </message>
    <message>
        <source>requeue job %1</source>
        <translation>ジョブ %1 の再キュー</translation>
    </message>
    <message>
        <source>Slurm ended job %1 because its node failed (NODE_FAIL).</source>
        <translation>ノード障害 (NODE_FAIL) のため、Slurm がジョブ %1 を終了させました。</translation>
    </message>
    <message>
        <source>Slurm job %1 did not finish (%2).</source>
        <translation>Slurm ジョブ %1 は完了しませんでした (%2)。</translation>
    </message>
    <message>
        <source>Add it to slurm.conf, or test it over SSH.</source>
        <translation>slurm.conf に追加するか、SSH でテストしてください。</translation>
    </message>
    <message>
        <source>Somebody else has drained %1 in %2, so no job can run on it: %3.</source>
        <translation>他者が %2 で %1 をドレインしたため、ジョブを実行できません: %3。</translation>
    </message>
    <message>
        <source>Ask them to resume it, or test it over SSH.</source>
        <translation>再開を依頼するか、SSH でテストしてください。</translation>
    </message>
    <message>
        <source>The reservation of %1 in %2 has not begun yet.</source>
        <translation>%2 での %1 の予約はまだ始まっていません。</translation>
    </message>
    <message>
        <source>If this lasts, compare the controller&apos;s clock with this machine&apos;s.</source>
        <translation>続く場合は、コントローラーとこのマシンの時計を比較してください。</translation>
    </message>
    <message>
        <source>Slurm ran it, but SSH finds no trace of it on %1. Both must reach the same machine as the same user.</source>
        <translation>Slurm は実行しましたが、SSH では %1 に形跡が見つかりません。両方が同じユーザーで同じマシンに接続する必要があります。</translation>
    </message>
    <message>
        <source>%1 does not respond to %2.</source>
        <translation>%1 が %2 に応答しません。</translation>
    </message>
    <message>
        <source>Slurm job %1 is waiting (%2).</source>
        <translation>Slurm ジョブ %1 は待機中です (%2)。</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>理由の記載なし</translation>
    </message>
    <message>
        <source>error %1</source>
        <translation>エラー %1</translation>
    </message>
    <message>
        <source>It is interactive, so Slurm cannot requeue it.</source>
        <translation>対話型のため、Slurm は再キューできません。</translation>
    </message>
    <message>
        <source>It was submitted as not to be requeued.</source>
        <translation>再キュー不可として投入されています。</translation>
    </message>
    <message>
        <source>job %1 (%2)</source>
        <translation>ジョブ %1 (%2)</translation>
    </message>
    <message>
        <source>It is still ending.</source>
        <translation>まだ終了処理中です。</translation>
    </message>
    <message>
        <source>%1 offers the revoked host key %2.</source>
        <translation>%1 が失効したホスト鍵 %2 を提示しています。</translation>
    </message>
    <message>
        <source>Give the host a new key.</source>
        <translation>ホストに新しい鍵を設定してください。</translation>
    </message>
    <message>
        <source>The host key of %1 is not known: %2.</source>
        <translation>%1 のホスト鍵は未知です: %2。</translation>
    </message>
    <message>
        <source>Compare it with the host&apos;s own, then run &quot;%1&quot;.</source>
        <translation>ホスト自身のものと比較してから &quot;%1&quot; を実行してください。</translation>
    </message>
    <message>
        <source>The host key of %1 has changed, and is now %2.</source>
        <translation>%1 のホスト鍵が %2 に変わりました。</translation>
    </message>
    <message>
        <source>Somebody may be in between. If the host was reinstalled, run &quot;%1&quot;.</source>
        <translation>第三者が介在している可能性があります。ホストを再インストールした場合は &quot;%1&quot; を実行してください。</translation>
    </message>
    <message>
        <source>%1 cannot be locked.</source>
        <translation>%1 をロックできません。</translation>
    </message>
    <message>
        <source>Check its folder&apos;s permissions, and try again.</source>
        <translation>フォルダーの権限を確認して再試行してください。</translation>
    </message>
    <message>
        <source>Check its permissions, and that the disk has room.</source>
        <translation>権限とディスクの空きを確認してください。</translation>
    </message>
    <message>
        <source>Set ssh.client to automatic or openssh.</source>
        <translation>ssh.client を automatic または openssh に設定してください。</translation>
    </message>
    <message>
        <source>The built-in SSH client cannot sign in with a certificate.</source>
        <translation>組み込み SSH クライアントは証明書でサインインできません。</translation>
    </message>
    <message>
        <source>%1 is not an Ed25519 or ECDSA key, as the built-in SSH client needs.</source>
        <translation>%1 は、組み込み SSH クライアントに必要な Ed25519 鍵または ECDSA 鍵ではありません。</translation>
    </message>
    <message>
        <source>%1 is known by an RSA key or an authority, which the built-in SSH client cannot check.</source>
        <translation>%1 は RSA 鍵または認証局で識別されており、組み込み SSH クライアントでは検証できません。</translation>
    </message>
    <message>
        <source>The command is longer than the %1 bytes that the built-in SSH client can send.</source>
        <translation>コマンドが、組み込み SSH クライアントで送信できる %1 バイトを超えています。</translation>
    </message>
    <message>
        <source>%1 did not accept the password of %2, so it is not sent there for another %3.</source>
        <translation>%1 が %2 のパスワードを受け付けなかったため、今後 %3 は送信しません。</translation>
    </message>
    <message>
        <source>Correct ssh.password. A different password is tried at once.</source>
        <translation>ssh.password を修正してください。別のパスワードはすぐに試します。</translation>
    </message>
    <message>
        <source>It was stopped after the command was sent.</source>
        <translation>コマンドの送信後に停止されました。</translation>
    </message>
    <message>
        <source>It was stopped before any command was sent.</source>
        <translation>コマンドの送信前に停止されました。</translation>
    </message>
    <message>
        <source>The command is longer than %1 bytes.</source>
        <translation>コマンドが %1 バイトを超えています。</translation>
    </message>
    <message>
        <source>Put it in a script on the node.</source>
        <translation>ノード上のスクリプトにしてください。</translation>
    </message>
    <message>
        <source>A temporary folder cannot be made: %1.</source>
        <translation>一時フォルダーを作成できません: %1。</translation>
    </message>
    <message>
        <source>Check TMPDIR, and that the disk has room.</source>
        <translation>TMPDIR とディスクの空きを確認してください。</translation>
    </message>
    <message>
        <source>The ssh program cannot be started: %1.</source>
        <translation>ssh プログラムを起動できません: %1。</translation>
    </message>
    <message>
        <source>Install OpenSSH&apos;s client, or use an Ed25519 or ECDSA key.</source>
        <translation>OpenSSH クライアントをインストールするか、Ed25519 鍵または ECDSA 鍵を使ってください。</translation>
    </message>
    <message>
        <source>the connection was lost</source>
        <translation>接続が切れました</translation>
    </message>
    <message>
        <source>The ssh program did not accept the host key of %1.</source>
        <translation>ssh プログラムが %1 のホスト鍵を受け付けませんでした。</translation>
    </message>
    <message>
        <source>Look at it with &quot;fleetctl ssh keys&quot;.</source>
        <translation>&quot;fleetctl ssh keys&quot; で確認してください。</translation>
    </message>
    <message>
        <source>Let only its owner read %1.</source>
        <translation>%1 を所有者だけが読めるようにしてください。</translation>
    </message>
    <message>
        <source>The ssh program is given no passphrase or password. Put the key in an agent.</source>
        <translation>ssh プログラムにはパスフレーズやパスワードを渡しません。鍵をエージェントに追加してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a user and an address that SSH can use.</source>
        <translation>「%1」は SSH で使えるユーザーとアドレスではありません。</translation>
    </message>
    <message>
        <source>Write HOST or HOST:PORT. Names hold letters, digits, dots, hyphens and underscores.</source>
        <translation>HOST または HOST:PORT と書いてください。名前には英字、数字、ドット、ハイフン、アンダースコアを使えます。</translation>
    </message>
    <message>
        <source>SSH is not set up.</source>
        <translation>SSH が設定されていません。</translation>
    </message>
    <message>
        <source>Give ssh.user and a key, the agent or a password in site.yaml.</source>
        <translation>site.yaml で ssh.user と、鍵、エージェント、パスワードのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>%1 cannot be reached over SSH: %2.</source>
        <translation>%1 に SSH で接続できません: %2。</translation>
    </message>
    <message>
        <source>Check that it is on, and its address, its SSH server and the network.</source>
        <translation>電源、アドレス、SSH サーバー、ネットワークを確認してください。</translation>
    </message>
    <message>
        <source>The command was sent to %1, but its end was not seen: %2.</source>
        <translation>コマンドを %1 に送信しましたが、終了を確認できませんでした: %2。</translation>
    </message>
    <message>
        <source>It may still be running. Look at the node before running it again.</source>
        <translation>まだ実行中の可能性があります。再実行する前にノードを確認してください。</translation>
    </message>
    <message>
        <source>%1 refused the SSH login of %2.</source>
        <translation>%1 が %2 の SSH ログインを拒否しました。</translation>
    </message>
    <message>
        <source>Check ssh.user and its key, certificate or password.</source>
        <translation>ssh.user とその鍵、証明書、パスワードを確認してください。</translation>
    </message>
    <message>
        <source>it sent far more than was asked for</source>
        <translation>要求を大幅に超えるデータが送られました</translation>
    </message>
    <message>
        <source>%1 and the built-in SSH client have no algorithms in common.</source>
        <translation>%1 と組み込み SSH クライアントに共通のアルゴリズムがありません。</translation>
    </message>
    <message>
        <source>the jump host %1 opened no tunnel (%2)</source>
        <translation>踏み台ホスト %1 がトンネルを開きませんでした (%2)</translation>
    </message>
    <message>
        <source>%1 refused to run a command.</source>
        <translation>%1 がコマンドの実行を拒否しました。</translation>
    </message>
    <message>
        <source>Check that the account %1 has a shell there.</source>
        <translation>アカウント %1 にシェルがあるか確認してください。</translation>
    </message>
    <message>
        <source>The built-in SSH client cannot use the agent&apos;s RSA keys and certificates.</source>
        <translation>組み込み SSH クライアントは、エージェントの RSA 鍵と証明書を使えません。</translation>
    </message>
    <message>
        <source>The private key %1 cannot be opened.</source>
        <translation>秘密鍵 %1 を開けません。</translation>
    </message>
    <message>
        <source>Check ssh.key_file and ssh.passphrase.</source>
        <translation>ssh.key_file と ssh.passphrase を確認してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of a test job.</source>
        <translation>「%1」はテストジョブの ID ではありません。</translation>
    </message>
    <message>
        <source>A test&apos;s processes on %1 have not ended yet.</source>
        <translation>%1 のテストのプロセスがまだ終了していません。</translation>
    </message>
    <message>
        <source>If they never do, they are stuck in a driver, and the node needs a restart.</source>
        <translation>いつまでも終了しない場合はドライバー内で停止しており、ノードの再起動が必要です。</translation>
    </message>
    <message>
        <source>Our command on %1 was cut off.</source>
        <translation>%1 でのコマンドが途中で切れました。</translation>
    </message>
    <message>
        <source>Check whether the node is shutting down.</source>
        <translation>ノードがシャットダウン中でないか確認してください。</translation>
    </message>
    <message>
        <source>%1 could not keep a test job (%2, exit status %3): %4</source>
        <translation>%1 がテストジョブを保持できませんでした (%2、終了ステータス %3): %4</translation>
    </message>
    <message>
        <source>Check ssh.work_dir and ssh.sudo, and that the node&apos;s disk has room.</source>
        <translation>ssh.work_dir、ssh.sudo、ノードのディスクの空きを確認してください。</translation>
    </message>
    <message>
        <source>Its process has gone: the node restarted, or somebody killed it.</source>
        <translation>プロセスが消えました。ノードが再起動したか、誰かが強制終了しました。</translation>
    </message>
    <message>
        <source>Asked about a test job, %1 said &quot;%2&quot;.</source>
        <translation>テストジョブの問い合わせに %1 は「%2」と応答しました。</translation>
    </message>
    <message>
        <source>Check that ssh.user has a POSIX shell there, and no forced command.</source>
        <translation>ssh.user に POSIX シェルがあり、強制コマンドが設定されていないことを確認してください。</translation>
    </message>
    <message>
        <source>SSH has nothing to sign in with.</source>
        <translation>SSH のサインイン手段がありません。</translation>
    </message>
    <message>
        <source>Give ssh.key_file, ssh.agent or ssh.password in site.yaml.</source>
        <translation>site.yaml で ssh.key_file、ssh.agent、ssh.password のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>The command is empty, or holds a NUL.</source>
        <translation>コマンドが空か、NUL を含んでいます。</translation>
    </message>
    <message>
        <source>Correct it.</source>
        <translation>修正してください。</translation>
    </message>
    <message>
        <source>%1 offers the %2 key %3, which is not the one given.</source>
        <translation>%1 が提示した %2 鍵 %3 は、指定されたものと異なります。</translation>
    </message>
    <message>
        <source>Read the fingerprint of that type of key on the host itself, with &quot;ssh-keygen -l&quot;.</source>
        <translation>ホスト上で &quot;ssh-keygen -l&quot; を使い、その種類の鍵のフィンガープリントを確認してください。</translation>
    </message>
    <message>
        <source>There is no burn-in plan &quot;%1&quot;.</source>
        <translation>バーンインプラン「%1」はありません。</translation>
    </message>
    <message>
        <source>%1: plans extend each other in a circle, or more than %2 deep.</source>
        <translation>%1: プランの継承が循環しているか、%2 段を超えています。</translation>
    </message>
    <message>
        <source>Correct &quot;extends&quot;.</source>
        <translation>&quot;extends&quot; を修正してください。</translation>
    </message>
    <message>
        <source>Waiting for the rest of the batch.</source>
        <translation>バッチの残りを待っています。</translation>
    </message>
    <message>
        <source>Joined the batch %1, with the plan %2.</source>
        <translation>プラン %2 でバッチ %1 に参加しました。</translation>
    </message>
    <message>
        <source>The batch is complete.</source>
        <translation>バッチがそろいました。</translation>
    </message>
    <message>
        <source>Running.</source>
        <translation>実行中です。</translation>
    </message>
    <message>
        <source>Ended early.</source>
        <translation>途中で終了しました。</translation>
    </message>
    <message>
        <source>Its tests have ended: %1.</source>
        <translation>テストが終了しました: %1。</translation>
    </message>
    <message>
        <source>A test that it shares with other nodes has been settled.</source>
        <translation>他のノードと共同のテストの結果が確定しました。</translation>
    </message>
    <message>
        <source>Started on %1 nodes.</source>
        <translation>%1 台のノードで開始しました。</translation>
    </message>
    <message>
        <source>The batch has ended.</source>
        <translation>バッチが終了しました。</translation>
    </message>
    <message>
        <source>a node that has left</source>
        <translation>離脱したノード</translation>
    </message>
    <message>
        <source>The %1 nodes do badly together, and well in smaller groups.</source>
        <translation>%1 台のノードは、まとめると結果が悪く、小さいグループでは良好です。</translation>
    </message>
    <message>
        <source>Look at the switches and cables that they share, and re-run the test.</source>
        <translation>共用のスイッチとケーブルを確認して、テストを再実行してください。</translation>
    </message>
    <message>
        <source>Its group did badly, and there is no healthy partner to show which node is at fault.</source>
        <translation>グループの結果が悪く、原因のノードを特定するための正常な相手がありません。</translation>
    </message>
    <message>
        <source>Check the fabric and the plan&apos;s limits, or re-run it in a batch with healthy nodes.</source>
        <translation>ファブリックとプランの基準値を確認するか、正常なノードを含むバッチで再実行してください。</translation>
    </message>
    <message>
        <source>Beside %1, which did well with others: %2</source>
        <translation>他との組み合わせでは良好だった %1 との結果: %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 から %2</translation>
    </message>
    <message>
        <source>The link from %1 is at fault: each of the two does well with others.</source>
        <translation>%1 のリンクに問題があります。どちらも他との組み合わせでは良好です。</translation>
    </message>
    <message>
        <source>Check the cables and switch ports between them, and re-run both together.</source>
        <translation>間のケーブルとスイッチポートを確認し、両方を一緒に再実行してください。</translation>
    </message>
    <message>
        <source>It was not run: the batch has no healthy partner for it.</source>
        <translation>バッチに正常な相手がないため、実行していません。</translation>
    </message>
    <message>
        <source>Burn it in together with other nodes that have as many GPUs.</source>
        <translation>GPU 数が同じ他のノードと一緒にバーンインしてください。</translation>
    </message>
    <message>
        <source>%1, on %2 nodes.</source>
        <translation>%1 (%2 ノード)。</translation>
    </message>
    <message>
        <source>Waiting for the other groups.</source>
        <translation>他のグループを待っています。</translation>
    </message>
    <message>
        <source>It measured %1</source>
        <translation>測定値は %1</translation>
    </message>
    <message>
        <source>%1 measured %2</source>
        <translation>%1 の測定値は %2</translation>
    </message>
    <message>
        <source>Look at the raw output, mend the cause, and re-run the test.</source>
        <translation>生の出力を確認し、原因を解消してテストを再実行してください。</translation>
    </message>
    <message>
        <source>Reseat or replace the part, and re-run the test.</source>
        <translation>部品を挿し直すか交換して、テストを再実行してください。</translation>
    </message>
    <message>
        <source>%1, slower than its peers, which set a floor of %2.</source>
        <translation>%1 で、同型機から求めた下限 %2 より低速です。</translation>
    </message>
    <message>
        <source>%1, under the limit of %2.</source>
        <translation>%1 で、下限 %2 を下回っています。</translation>
    </message>
    <message>
        <source>%1, over the limit of %2.</source>
        <translation>%1 で、上限 %2 を超えています。</translation>
    </message>
    <message>
        <source>The output gives no %1 to hold against its limit.</source>
        <translation>出力に、基準値と比較する %1 がありません。</translation>
    </message>
    <message>
        <source>Check the test&apos;s command, and the figure&apos;s name in the plan.</source>
        <translation>テストのコマンドと、プラン内の測定値の名前を確認してください。</translation>
    </message>
    <message>
        <source>It has no judge.</source>
        <translation>判定器がありません。</translation>
    </message>
    <message>
        <source>There is no judge &quot;%1&quot;.</source>
        <translation>判定器「%1」はありません。</translation>
    </message>
    <message>
        <source>Its patterns would not be used.</source>
        <translation>パターンは使用されません。</translation>
    </message>
    <message>
        <source>Write &quot;judge: patterns&quot;.</source>
        <translation>&quot;judge: patterns&quot; と書いてください。</translation>
    </message>
    <message>
        <source>One of its limits is not whole.</source>
        <translation>不完全な基準値があります。</translation>
    </message>
    <message>
        <source>Give each a figure, and a min or a max.</source>
        <translation>それぞれに figure と、min または max を指定してください。</translation>
    </message>
    <message>
        <source>A value under compare is out of range.</source>
        <translation>compare の値が範囲外です。</translation>
    </message>
    <message>
        <source>Give per cent, from 1 to 99.</source>
        <translation>1 から 99 のパーセントを指定してください。</translation>
    </message>
    <message>
        <source>Its name cannot be used.</source>
        <translation>この名前は使えません。</translation>
    </message>
    <message>
        <source>Use up to 40 letters, digits and hyphens, other than sweep and final-sweep.</source>
        <translation>英字、数字、ハイフンを 40 文字以内で使ってください (sweep と final-sweep は不可)。</translation>
    </message>
    <message>
        <source>Its command is missing or too long.</source>
        <translation>コマンドがないか、長すぎます。</translation>
    </message>
    <message>
        <source>Give one of at most %1 characters.</source>
        <translation>%1 文字以内で指定してください。</translation>
    </message>
    <message>
        <source>Its duration is missing, or does not fit its timeout.</source>
        <translation>所要時間がないか、タイムアウトに収まりません。</translation>
    </message>
    <message>
        <source>Give a duration from 1s up, and a longer timeout of at most 28d, or none.</source>
        <translation>1s 以上の所要時間を指定し、タイムアウトはそれより長い 28d 以下の値にするか省略してください。</translation>
    </message>
    <message>
        <source>It has a partner, and runs on one node.</source>
        <translation>相手の指定がありますが、1 台のノードで実行されます。</translation>
    </message>
    <message>
        <source>Give it the scope pair, rack or cluster.</source>
        <translation>scope を pair、rack、cluster のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Temperatures are recorded only for a test on one node.</source>
        <translation>温度を記録するのは 1 台のノードで行うテストのみです。</translation>
    </message>
    <message>
        <source>Remove thermal, or give it the scope node.</source>
        <translation>thermal を削除するか、scope を node にしてください。</translation>
    </message>
    <message>
        <source>Two tests are called &quot;%1&quot;.</source>
        <translation>「%1」という名前のテストが 2 つあります。</translation>
    </message>
    <message>
        <source>There is no test &quot;%1&quot; to skip or to time.</source>
        <translation>スキップや時間指定の対象となるテスト「%1」はありません。</translation>
    </message>
    <message>
        <source>The tests are: %1.</source>
        <translation>テスト: %1。</translation>
    </message>
    <message>
        <source>Validation sweep</source>
        <translation>検証スイープ</translation>
    </message>
    <message>
        <source>Final sweep</source>
        <translation>最終スイープ</translation>
    </message>
    <message>
        <source>It has %1 tests.</source>
        <translation>テストが %1 件あります。</translation>
    </message>
    <message>
        <source>List from 1 to %1 under &quot;tests&quot;.</source>
        <translation>&quot;tests&quot; に 1 件から %1 件を列挙してください。</translation>
    </message>
    <message>
        <source>The test &quot;%1&quot;: %2</source>
        <translation>テスト「%1」: %2</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>As planned</source>
        <translation>計画どおり</translation>
    </message>
    <message>
        <source>Bisection</source>
        <translation>二分探索</translation>
    </message>
    <message>
        <source>With a healthy partner</source>
        <translation>正常な相手と実行</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>繰り返し</translation>
    </message>
    <message>
        <source>Trying again. %1</source>
        <translation>再試行しています。%1</translation>
    </message>
    <message>
        <source>An earlier attempt did not finish. %1</source>
        <translation>以前の試行は完了しませんでした。%1</translation>
    </message>
    <message>
        <source>The node did not get through it in %1 tries. %2</source>
        <translation>%1 回試してもノードは完走しませんでした。%2</translation>
    </message>
    <message>
        <source>Look at its console and its BMC&apos;s log for a crash, a hang or a loss of power.</source>
        <translation>クラッシュ、ハング、電源断がないか、コンソールと BMC のログを確認してください。</translation>
    </message>
    <message>
        <source>Its output ends before the test did.</source>
        <translation>出力がテストの終了前で途切れています。</translation>
    </message>
    <message>
        <source>Check that the node&apos;s work folder has room, and that the test prints less than 30 MiB.</source>
        <translation>ノードの作業フォルダーに空きがあり、テストの出力が 30 MiB 未満であることを確認してください。</translation>
    </message>
    <message>
        <source>It hung, and was ended after %1.</source>
        <translation>ハングしたため、%1後に終了させました。</translation>
    </message>
    <message>
        <source>Look at the node&apos;s kernel log, or raise the test&apos;s timeout.</source>
        <translation>ノードのカーネルログを確認するか、テストのタイムアウトを延ばしてください。</translation>
    </message>
    <message>
        <source>Its program could not be started: %1</source>
        <translation>プログラムを起動できませんでした: %1</translation>
    </message>
    <message>
        <source>Install it on the node, or correct the plan.</source>
        <translation>ノードにインストールするか、プランを修正してください。</translation>
    </message>
    <message>
        <source>It ended with the exit status %1. %2</source>
        <translation>終了ステータス %1 で終了しました。%2</translation>
    </message>
    <message>
        <source>Look at its output.</source>
        <translation>出力を確認してください。</translation>
    </message>
    <message>
        <source>%1 Trying again for up to %2.</source>
        <translation>%1 最大 %2 再試行します。</translation>
    </message>
    <message>
        <source>It hung, and could not be ended.</source>
        <translation>ハングし、終了させることもできませんでした。</translation>
    </message>
    <message>
        <source>Look at the node&apos;s console.</source>
        <translation>ノードのコンソールを確認してください。</translation>
    </message>
    <message>
        <source>The node has not answered for %1. %2</source>
        <translation>ノードが %1 応答していません。%2</translation>
    </message>
    <message>
        <source>Look at its console and its network, then re-run the test.</source>
        <translation>コンソールとネットワークを確認してから、テストを再実行してください。</translation>
    </message>
    <message>
        <source>Its job did not start in %1. %2</source>
        <translation>ジョブが %1 以内に開始しませんでした。%2</translation>
    </message>
    <message>
        <source>Check that the node is up in its scheduler, then re-run the test.</source>
        <translation>スケジューラー上でノードが稼働中か確認してから、テストを再実行してください。</translation>
    </message>
    <message>
        <source>The scheduler &quot;%1&quot; is no longer in the settings.</source>
        <translation>スケジューラー「%1」は設定からなくなっています。</translation>
    </message>
    <message>
        <source>Put it back, or cancel the burn-in and start it again.</source>
        <translation>元に戻すか、バーンインをキャンセルして開始し直してください。</translation>
    </message>
    <message>
        <source>Its job has gone.</source>
        <translation>ジョブが消えました。</translation>
    </message>
    <message>
        <source>The test was lost while it ran. %1</source>
        <translation>実行中にテストを見失いました。%1</translation>
    </message>
    <message>
        <source>Find out whether the node restarted, or somebody ended the job.</source>
        <translation>ノードが再起動したのか、誰かがジョブを終了させたのかを調べてください。</translation>
    </message>
    <message>
        <source>Burn in</source>
        <translation>バーンイン</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>ドレイン</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>コマンドを実行</translation>
    </message>
    <message>
        <source>Trust host key</source>
        <translation>ホスト鍵を信頼</translation>
    </message>
    <message>
        <source>Name a plan, or write &quot;failed&quot; for the tests that did not pass last time.</source>
        <translation>プラン名を指定するか、前回合格しなかったテストには &quot;failed&quot; と書いてください。</translation>
    </message>
    <message>
        <source>Its custody, serial or address has changed since this was asked.</source>
        <translation>要求後に管理区分、シリアル、またはアドレスが変わりました。</translation>
    </message>
    <message>
        <source>Enrol or adopt it first.</source>
        <translation>先に登録または取り込みを行ってください。</translation>
    </message>
    <message>
        <source>Its enrolment did not finish.</source>
        <translation>登録が完了していません。</translation>
    </message>
    <message>
        <source>Retry that; its burn-in follows.</source>
        <translation>登録を再試行してください。バーンインはその後に続きます。</translation>
    </message>
    <message>
        <source>It is not a server.</source>
        <translation>サーバーではありません。</translation>
    </message>
    <message>
        <source>There is no way to reach its system.</source>
        <translation>システムに接続する手段がありません。</translation>
    </message>
    <message>
        <source>Set up SSH under Settings, and give the device a name or a host address.</source>
        <translation>「設定」で SSH を設定し、デバイスに名前またはホストアドレスを付けてください。</translation>
    </message>
    <message>
        <source>It has not been tested before.</source>
        <translation>これまでテストされていません。</translation>
    </message>
    <message>
        <source>Choose a plan.</source>
        <translation>プランを選んでください。</translation>
    </message>
    <message>
        <source>Commands run only on our own machines.</source>
        <translation>コマンドは自社管理のマシンでのみ実行できます。</translation>
    </message>
    <message>
        <source>No scheduler is set up for it, so its work can be neither seen nor moved.</source>
        <translation>スケジューラーが設定されていないため、処理の確認も移動もできません。</translation>
    </message>
    <message>
        <source>Add one under Settings, or just cordon it.</source>
        <translation>「設定」で追加するか、閉塞だけを行ってください。</translation>
    </message>
    <message>
        <source>Its test jobs or reservation may be left, until it is uncordoned or tested again.</source>
        <translation>閉塞解除または再テストまで、テストジョブや予約が残る可能性があります。</translation>
    </message>
    <message>
        <source>Cleaning up.</source>
        <translation>後処理中です。</translation>
    </message>
    <message>
        <source>Held for burn-in</source>
        <translation>バーンイン保留中</translation>
    </message>
    <message>
        <source>Host address (SSH)</source>
        <translation>ホストアドレス (SSH)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host address, and is left out.</source>
        <translation>「%1」はホストアドレスではないため、除外します。</translation>
    </message>
    <message>
        <source>The scrape ends in the middle of a series.</source>
        <translation>スクレイプ結果が系列の途中で終わっています。</translation>
    </message>
    <message>
        <source>The scrape holds no series of a GPU.</source>
        <translation>スクレイプ結果に GPU の系列がありません。</translation>
    </message>
    <message>
        <source>Check that the exporter reaches DCGM&apos;s host engine, and that the driver is loaded.</source>
        <translation>エクスポーターが DCGM のホストエンジンに接続でき、ドライバーがロードされているか確認してください。</translation>
    </message>
    <message>
        <source>Drain the node and reset the GPU.</source>
        <translation>ノードをドレインして GPU をリセットしてください。</translation>
    </message>
    <message>
        <source>%1 has had an uncorrectable memory error.</source>
        <translation>%1 で訂正不能なメモリエラーが発生しました。</translation>
    </message>
    <message>
        <source>%1 could not remap a bad row of memory.</source>
        <translation>%1 がメモリの不良行をリマップできませんでした。</translation>
    </message>
    <message>
        <source>Run the field diagnostic, and replace it.</source>
        <translation>フィールド診断を実行し、交換してください。</translation>
    </message>
    <message>
        <source>%1 has a repair of its memory pending.</source>
        <translation>%1 にメモリ修復の適用待ちがあります。</translation>
    </message>
    <message>
        <source>The hardware is slowing %1 down.</source>
        <translation>ハードウェアが %1 を減速させています。</translation>
    </message>
    <message>
        <source>Check the node&apos;s cooling and power supplies.</source>
        <translation>ノードの冷却と電源ユニットを確認してください。</translation>
    </message>
    <message>
        <source>The %1 test failed.</source>
        <translation>%1 テストが不合格でした。</translation>
    </message>
    <message>
        <source>The %1 test gave a warning.</source>
        <translation>%1 テストで警告が出ました。</translation>
    </message>
    <message>
        <source>The %1 test failed on %2.</source>
        <translation>%2 で %1 テストが不合格でした。</translation>
    </message>
    <message>
        <source>The %1 test gave a warning on %2.</source>
        <translation>%2 の %1 テストで警告が出ました。</translation>
    </message>
    <message>
        <source>DCGM says: %1.</source>
        <translation>DCGM の報告: %1。</translation>
    </message>
    <message>
        <source>Mend the driver or the setting that the test names, then run it again.</source>
        <translation>テストが示すドライバーまたは設定を修正してから、再実行してください。</translation>
    </message>
    <message>
        <source>Follow DCGM&apos;s advice, reset the GPU and run the test again. Replace the part if the fault returns.</source>
        <translation>DCGM の助言に従い、GPU をリセットしてテストを再実行してください。障害が再発する場合は部品を交換してください。</translation>
    </message>
    <message>
        <source>The %1 test has no result that can be read.</source>
        <translation>%1 テストに読み取れる結果がありません。</translation>
    </message>
    <message>
        <source>The diagnostic reports an error: %1.</source>
        <translation>診断がエラーを報告しています: %1。</translation>
    </message>
    <message>
        <source>Mend the cause, then run it again.</source>
        <translation>原因を解消してから再実行してください。</translation>
    </message>
    <message>
        <source>The diagnostic&apos;s report is not whole.</source>
        <translation>診断のレポートが不完全です。</translation>
    </message>
    <message>
        <source>The diagnostic skipped every test of the hardware.</source>
        <translation>診断がハードウェアのテストをすべてスキップしました。</translation>
    </message>
    <message>
        <source>Check that this version of DCGM supports the GPUs, and that its plugins are installed.</source>
        <translation>このバージョンの DCGM が GPU に対応し、プラグインがインストールされているか確認してください。</translation>
    </message>
    <message>
        <source>The output holds no report of a DCGM diagnostic.</source>
        <translation>出力に DCGM 診断のレポートがありません。</translation>
    </message>
    <message>
        <source>No job of fio&apos;s read or wrote anything.</source>
        <translation>fio のどのジョブも読み書きを行いませんでした。</translation>
    </message>
    <message>
        <source>Data read back differs from what was written: %1.</source>
        <translation>読み戻したデータが書き込んだものと異なります: %1。</translation>
    </message>
    <message>
        <source>Check that no other job wrote to the same file, then replace the drive.</source>
        <translation>他のジョブが同じファイルに書き込んでいないことを確認してから、ドライブを交換してください。</translation>
    </message>
    <message>
        <source>A job ended in an error: %1.</source>
        <translation>ジョブがエラーで終了しました: %1。</translation>
    </message>
    <message>
        <source>The job %1 ended in error %2.</source>
        <translation>ジョブ %1 がエラー %2 で終了しました。</translation>
    </message>
    <message>
        <source>Check the drive&apos;s SMART log and the kernel log, and that the job&apos;s file has room.</source>
        <translation>ドライブの SMART ログ、カーネルログ、ジョブのファイル用の空きを確認してください。</translation>
    </message>
    <message>
        <source>A run of fio has no whole report of its jobs.</source>
        <translation>ジョブのレポートが不完全な fio の実行があります。</translation>
    </message>
    <message>
        <source>Check the kernel log for an Xid, reset the GPU and test it again. Replace it if the fault returns.</source>
        <translation>カーネルログで Xid を確認し、GPU をリセットして再テストしてください。障害が再発する場合は交換してください。</translation>
    </message>
    <message>
        <source>gpu-burn lists %1 as faulty.</source>
        <translation>gpu-burn が %1 を不良と報告しています。</translation>
    </message>
    <message>
        <source>Run it for longer, and check that nothing else holds the GPU&apos;s memory.</source>
        <translation>実行時間を延ばし、他に GPU メモリを使用しているものがないか確認してください。</translation>
    </message>
    <message>
        <source>gpu-burn ended without reporting any work.</source>
        <translation>gpu-burn が処理を報告せずに終了しました。</translation>
    </message>
    <message>
        <source>%1 ended with no work done.</source>
        <translation>%1 は何も処理せずに終了しました。</translation>
    </message>
    <message>
        <source>%1 stopped working under load.</source>
        <translation>%1 が負荷中に停止しました。</translation>
    </message>
    <message>
        <source>%1 computed wrong results.</source>
        <translation>%1 の計算結果が誤っています。</translation>
    </message>
    <message>
        <source>A GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>A run of gpu-burn has no whole closing list of the GPUs that it tested.</source>
        <translation>テストした GPU の最終一覧が不完全な gpu-burn の実行があります。</translation>
    </message>
    <message>
        <source>HPL did not reach its closing &quot;Finished&quot; line.</source>
        <translation>HPL が最後の &quot;Finished&quot; 行に達しませんでした。</translation>
    </message>
    <message>
        <source>HPL finished without checking a residual.</source>
        <translation>HPL が残差を検査せずに終了しました。</translation>
    </message>
    <message>
        <source>Check that HPL.dat is valid and that its threshold is above 0.</source>
        <translation>HPL.dat が正しく、しきい値が 0 より大きいか確認してください。</translation>
    </message>
    <message>
        <source>HPL computed a wrong answer: %1.</source>
        <translation>HPL の計算結果が誤っています: %1。</translation>
    </message>
    <message>
        <source>Test the memory and each processor alone to find the part that miscalculates.</source>
        <translation>メモリと各プロセッサーを個別にテストし、誤計算する部品を特定してください。</translation>
    </message>
    <message>
        <source>The adapter %1 cannot be read.</source>
        <translation>アダプター %1 を読み取れません。</translation>
    </message>
    <message>
        <source>Look in the kernel log, then restart the node or reseat the adapter.</source>
        <translation>カーネルログを確認してから、ノードを再起動するかアダプターを挿し直してください。</translation>
    </message>
    <message>
        <source>%1 is disabled.</source>
        <translation>%1 は無効です。</translation>
    </message>
    <message>
        <source>Cable and enable it, unless it is meant to be unused.</source>
        <translation>未使用の予定でなければ、配線して有効にしてください。</translation>
    </message>
    <message>
        <source>%1 is not active: its state is %2, and its physical state %3.</source>
        <translation>%1 はアクティブではありません。状態は %2、物理状態は %3 です。</translation>
    </message>
    <message>
        <source>Check that a subnet manager is running.</source>
        <translation>サブネットマネージャーが動作しているか確認してください。</translation>
    </message>
    <message>
        <source>Check its cable and the switch port.</source>
        <translation>ケーブルとスイッチポートを確認してください。</translation>
    </message>
    <message>
        <source>The list of ports is cut off.</source>
        <translation>ポートの一覧が途切れています。</translation>
    </message>
    <message>
        <source>Run it again, and keep all of its output.</source>
        <translation>再実行し、出力をすべて保存してください。</translation>
    </message>
    <message>
        <source>The output has no port and no bandwidth result.</source>
        <translation>出力にポートも帯域幅の結果もありません。</translation>
    </message>
    <message>
        <source>Check that the adapter&apos;s driver is loaded, and run it again.</source>
        <translation>アダプターのドライバーがロードされているか確認して、再実行してください。</translation>
    </message>
    <message>
        <source>The run finished, but nothing was received.</source>
        <translation>実行は完了しましたが、何も受信していません。</translation>
    </message>
    <message>
        <source>Check the MTU and the filters along the path, then the cable and the ports.</source>
        <translation>経路上の MTU とフィルター、次にケーブルとポートを確認してください。</translation>
    </message>
    <message>
        <source>A run of iperf3 has no closing summary.</source>
        <translation>最後のサマリーがない iperf3 の実行があります。</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>不完全</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>The job&apos;s fault</source>
        <translation>ジョブ側の問題</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Check that the tool is installed, and that this is the right output.</source>
        <translation>ツールがインストールされていて、これが正しい出力か確認してください。</translation>
    </message>
    <message>
        <source>This is the output of %1, not of %2.</source>
        <translation>これは %2 ではなく %1 の出力です。</translation>
    </message>
    <message>
        <source>This is not the output of %1. It begins: %2.</source>
        <translation>これは %1 の出力ではありません。冒頭: %2。</translation>
    </message>
    <message>
        <source>There is no judge for &quot;%1&quot;.</source>
        <translation>「%1」の判定器はありません。</translation>
    </message>
    <message>
        <source>The output is larger than the limit of %1 MiB.</source>
        <translation>出力が上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>Split it, one run a file.</source>
        <translation>1 ファイルに 1 回の実行となるよう分割してください。</translation>
    </message>
    <message>
        <source>The output is empty.</source>
        <translation>出力が空です。</translation>
    </message>
    <message>
        <source>This is not the output of a tool that can be judged.</source>
        <translation>判定できるツールの出力ではありません。</translation>
    </message>
    <message>
        <source>The tools are: %1.</source>
        <translation>対応ツール: %1。</translation>
    </message>
    <message>
        <source>The driver asks for no action. Run the diagnostics if it happens again.</source>
        <translation>ドライバーは対処を求めていません。再発した場合は診断を実行してください。</translation>
    </message>
    <message>
        <source>The NVSwitch at %1 reported SXid %2.</source>
        <translation>%1 の NVSwitch が SXid %2 を報告しました。</translation>
    </message>
    <message>
        <source>Check the NVLinks&apos; error counters if it happens again.</source>
        <translation>再発した場合は NVLink のエラーカウンターを確認してください。</translation>
    </message>
    <message>
        <source>The NVSwitch at %1 reported the fatal SXid %2.</source>
        <translation>%1 の NVSwitch が致命的な SXid %2 を報告しました。</translation>
    </message>
    <message>
        <source>Drain the node, and reset its GPUs and switches together or restart it.</source>
        <translation>ノードをドレインし、GPU とスイッチをまとめてリセットするか、再起動してください。</translation>
    </message>
    <message>
        <source>%1 has fallen off the bus.</source>
        <translation>%1 がバスから脱落しました。</translation>
    </message>
    <message>
        <source>Restart the node. If it happens again, check the GPU&apos;s power and seating.</source>
        <translation>ノードを再起動してください。再発する場合は GPU の電源と装着状態を確認してください。</translation>
    </message>
    <message>
        <source>The kernel logged an uncorrected hardware error: %1</source>
        <translation>カーネルが未訂正のハードウェアエラーを記録しました: %1</translation>
    </message>
    <message>
        <source>Find the DIMM or CPU in the BMC&apos;s event log, and replace it.</source>
        <translation>BMC のイベントログで DIMM または CPU を特定し、交換してください。</translation>
    </message>
    <message>
        <source>The kernel logged a fatal PCIe error: %1</source>
        <translation>カーネルが致命的な PCIe エラーを記録しました: %1</translation>
    </message>
    <message>
        <source>Reseat the device and its riser or cable, and restart the node.</source>
        <translation>デバイスとライザーまたはケーブルを挿し直し、ノードを再起動してください。</translation>
    </message>
    <message>
        <source>A program crashed: %1</source>
        <translation>プログラムがクラッシュしました: %1</translation>
    </message>
    <message>
        <source>Look at the job.</source>
        <translation>ジョブを確認してください。</translation>
    </message>
    <message>
        <source>A program was killed for want of memory.</source>
        <translation>メモリ不足でプログラムが強制終了されました。</translation>
    </message>
    <message>
        <source>Have the job use less memory, or allow it more.</source>
        <translation>ジョブのメモリ使用量を減らすか、割り当てを増やしてください。</translation>
    </message>
    <message>
        <source>A run has no closing &quot;Out of bounds values&quot; line.</source>
        <translation>最後の &quot;Out of bounds values&quot; 行がない実行があります。</translation>
    </message>
    <message>
        <source>A row counts wrong values.</source>
        <translation>誤った値が計上された行があります。</translation>
    </message>
    <message>
        <source>The output holds no run of nccl-tests with a result.</source>
        <translation>出力に、結果のある nccl-tests の実行がありません。</translation>
    </message>
    <message>
        <source>The test was set up wrongly: %1.</source>
        <translation>テストの設定が誤っています: %1。</translation>
    </message>
    <message>
        <source>Check its sizes and arguments, and that nothing else uses the GPUs.</source>
        <translation>サイズと引数、および他に GPU を使用しているものがないか確認してください。</translation>
    </message>
    <message>
        <source>The collective failed: %1.</source>
        <translation>集団通信に失敗しました: %1。</translation>
    </message>
    <message>
        <source>Check the kernel log and the links of every node in the run. The one that reports the failure may not be its cause.</source>
        <translation>実行に参加した全ノードのカーネルログとリンクを確認してください。失敗を報告したノードが原因とは限りません。</translation>
    </message>
    <message>
        <source>The collective gave wrong values: %1.</source>
        <translation>集団通信の値が誤っています: %1。</translation>
    </message>
    <message>
        <source>Run it again on fewer GPUs or nodes to find the one that corrupts data.</source>
        <translation>GPU またはノードを減らして再実行し、データを破損させるものを特定してください。</translation>
    </message>
    <message>
        <source>No test case of nvbandwidth gave a result.</source>
        <translation>nvbandwidth のどのテストケースにも結果がありません。</translation>
    </message>
    <message>
        <source>nvbandwidth&apos;s report is not whole.</source>
        <translation>nvbandwidth のレポートが不完全です。</translation>
    </message>
    <message>
        <source>The test case %1 gave no result.</source>
        <translation>テストケース %1 の結果がありません。</translation>
    </message>
    <message>
        <source>A test case failed: %1.</source>
        <translation>テストケースが失敗しました: %1。</translation>
    </message>
    <message>
        <source>The test case %1 failed: %2.</source>
        <translation>テストケース %1 が失敗しました: %2。</translation>
    </message>
    <message>
        <source>Check the kernel log for an Xid, and the state of the PCIe and NVLink links.</source>
        <translation>カーネルログの Xid と、PCIe および NVLink のリンク状態を確認してください。</translation>
    </message>
    <message>
        <source>%1 is lost: the driver cannot reach it.</source>
        <translation>%1 を見失いました。ドライバーからアクセスできません。</translation>
    </message>
    <message>
        <source>%1 has a corrupt InfoROM.</source>
        <translation>%1 の InfoROM が破損しています。</translation>
    </message>
    <message>
        <source>Have the vendor reflash or replace it.</source>
        <translation>ベンダーに再書き込みまたは交換を依頼してください。</translation>
    </message>
    <message>
        <source>Drain the node and reset the GPU. Replace it if the fault returns.</source>
        <translation>ノードをドレインして GPU をリセットしてください。障害が再発する場合は交換してください。</translation>
    </message>
    <message>
        <source>Run NVIDIA&apos;s field diagnostic, and replace the GPU.</source>
        <translation>NVIDIA のフィールド診断を実行し、GPU を交換してください。</translation>
    </message>
    <message>
        <source>Check the fans, the airflow or coolant, and the heat sink.</source>
        <translation>ファン、エアフローまたは冷却液、ヒートシンクを確認してください。</translation>
    </message>
    <message>
        <source>%1 has had uncorrectable ECC errors: %2 since the driver was loaded.</source>
        <translation>%1 で訂正不能な ECC エラーが発生しました (ドライバーのロード以降 %2 件)。</translation>
    </message>
    <message>
        <source>%1 has a row remap or page retirement pending.</source>
        <translation>%1 に行リマップまたはページリタイアの適用待ちがあります。</translation>
    </message>
    <message>
        <source>%1 has failed to remap a bad row of its memory.</source>
        <translation>%1 がメモリの不良行のリマップに失敗しました。</translation>
    </message>
    <message>
        <source>%1 has exceeded its threshold of SRAM errors.</source>
        <translation>%1 が SRAM エラーのしきい値を超えました。</translation>
    </message>
    <message>
        <source>%1 needs a reset or another recovery action.</source>
        <translation>%1 にはリセットなどの復旧操作が必要です。</translation>
    </message>
    <message>
        <source>%1 is slowed down by the hardware power brake.</source>
        <translation>%1 がハードウェアのパワーブレーキで減速しています。</translation>
    </message>
    <message>
        <source>Check the chassis&apos;s power supplies and their feeds.</source>
        <translation>シャーシの電源ユニットと給電系統を確認してください。</translation>
    </message>
    <message>
        <source>%1 is in hardware slowdown.</source>
        <translation>%1 はハードウェアスローダウン中です。</translation>
    </message>
    <message>
        <source>%1 is in software thermal slowdown.</source>
        <translation>%1 はソフトウェアによる温度スローダウン中です。</translation>
    </message>
    <message>
        <source>%1 has a sensor that cannot be read.</source>
        <translation>%1 に読み取れないセンサーがあります。</translation>
    </message>
    <message>
        <source>Run nvidia-smi -q to see why.</source>
        <translation>nvidia-smi -q を実行して理由を確認してください。</translation>
    </message>
    <message>
        <source>nvidia-smi could not reach the driver: %1</source>
        <translation>nvidia-smi がドライバーにアクセスできませんでした: %1</translation>
    </message>
    <message>
        <source>Install or load the driver, and run it again.</source>
        <translation>ドライバーをインストールまたはロードして、再実行してください。</translation>
    </message>
    <message>
        <source>nvidia-smi found no GPU.</source>
        <translation>nvidia-smi が GPU を検出しませんでした。</translation>
    </message>
    <message>
        <source>Look in the kernel log for why the driver took none.</source>
        <translation>ドライバーが GPU を認識しなかった理由をカーネルログで確認してください。</translation>
    </message>
    <message>
        <source>The output describes %1 of the %2 GPUs that are attached.</source>
        <translation>出力には、接続されている GPU %2 基のうち %1 基しか記載がありません。</translation>
    </message>
    <message>
        <source>The output describes no GPU.</source>
        <translation>出力に GPU の記載がありません。</translation>
    </message>
    <message>
        <source>The output of nvidia-smi is cut off.</source>
        <translation>nvidia-smi の出力が途切れています。</translation>
    </message>
    <message>
        <source>%1 has a PCIe link of x%2, and can do x%3.</source>
        <translation>%1 の PCIe リンクは x%2 ですが、x%3 に対応しています。</translation>
    </message>
    <message>
        <source>Reseat the GPU and its riser, unless the slot is wired so.</source>
        <translation>スロットの配線仕様でなければ、GPU とライザーを挿し直してください。</translation>
    </message>
    <message>
        <source>The pattern for &quot;%1&quot; is not a regular expression: %2.</source>
        <translation>「%1」のパターンは正規表現ではありません: %2。</translation>
    </message>
    <message>
        <source>Mend it near character %1.</source>
        <translation>%1 文字目付近を修正してください。</translation>
    </message>
    <message>
        <source>A pattern takes too long on this output.</source>
        <translation>この出力に対して時間がかかりすぎるパターンがあります。</translation>
    </message>
    <message>
        <source>Rewrite it without a repeat inside a repeat.</source>
        <translation>繰り返しを入れ子にしないよう書き直してください。</translation>
    </message>
    <message>
        <source>No line matches %1.</source>
        <translation>%1 に一致する行がありません。</translation>
    </message>
    <message>
        <source>The test reports a failure: %1.</source>
        <translation>テストが失敗を報告しています: %1。</translation>
    </message>
    <message>
        <source>Read the test&apos;s output around that line.</source>
        <translation>その行の前後のテスト出力を確認してください。</translation>
    </message>
    <message>
        <source>The pattern for &quot;%1&quot; has no group for its number.</source>
        <translation>「%1」のパターンに数値用のグループがありません。</translation>
    </message>
    <message>
        <source>Put the number in a group named value, such as (?&lt;value&gt;[0-9.]+).</source>
        <translation>(?&lt;value&gt;[0-9.]+) のように、数値を value という名前のグループに入れてください。</translation>
    </message>
    <message>
        <source>The output is too large to judge.</source>
        <translation>出力が大きすぎて判定できません。</translation>
    </message>
    <message>
        <source>Have the test print less.</source>
        <translation>テストの出力を減らしてください。</translation>
    </message>
    <message>
        <source>A transfer on %1 completed with an error.</source>
        <translation>%1 での転送がエラーで完了しました。</translation>
    </message>
    <message>
        <source>Check the cable, the switch port and the adapter at both ends.</source>
        <translation>両端のケーブル、スイッチポート、アダプターを確認してください。</translation>
    </message>
    <message>
        <source>A bandwidth test could not run: %1</source>
        <translation>帯域幅テストを実行できませんでした: %1</translation>
    </message>
    <message>
        <source>Check that the port is active and the partner is listening, and run it again.</source>
        <translation>ポートがアクティブで、相手が待ち受けていることを確認して再実行してください。</translation>
    </message>
    <message>
        <source>an adapter</source>
        <translation>アダプター</translation>
    </message>
    <message>
        <source>The bandwidth test on %1 is cut off.</source>
        <translation>%1 の帯域幅テストが途切れています。</translation>
    </message>
    <message>
        <source>The bandwidth test on %1 gave no result.</source>
        <translation>%1 の帯域幅テストの結果がありません。</translation>
    </message>
    <message>
        <source>Check whether the test hung, was stopped or lost output, then run it again.</source>
        <translation>テストのハング、停止、出力の欠落がなかったか確認してから再実行してください。</translation>
    </message>
    <message>
        <source>The test did not run to its end: %1.</source>
        <translation>テストが最後まで実行されませんでした: %1。</translation>
    </message>
    <message>
        <source>stress-ng did not reach its closing &quot;run completed&quot; line.</source>
        <translation>stress-ng が最後の &quot;run completed&quot; 行に達しませんでした。</translation>
    </message>
    <message>
        <source>stress-ng reports a failure: %1.</source>
        <translation>stress-ng が失敗を報告しています: %1。</translation>
    </message>
    <message>
        <source>Check the kernel log and the DIMMs&apos; error counts, then test the memory and each CPU alone.</source>
        <translation>カーネルログと DIMM のエラー数を確認してから、メモリと各 CPU を個別にテストしてください。</translation>
    </message>
    <message>
        <source>Not every stressor ran as asked: %1.</source>
        <translation>指定どおりに実行されなかったストレッサーがあります: %1。</translation>
    </message>
    <message>
        <source>Check that the node supports each stressor, and has the memory for it.</source>
        <translation>ノードが各ストレッサーに対応し、必要なメモリがあるか確認してください。</translation>
    </message>
    <message>
        <source>stress-ng stopped after %1 of its %2 seconds.</source>
        <translation>stress-ng が %2 秒中 %1 秒で停止しました。</translation>
    </message>
    <message>
        <source>No stressor did any work.</source>
        <translation>どのストレッサーも処理を行いませんでした。</translation>
    </message>
    <message>
        <source>the watchdog stopped a channel that hung</source>
        <translation>ハングしたチャネルをウォッチドッグが停止</translation>
    </message>
    <message>
        <source>a program sent malformed commands</source>
        <translation>プログラムが不正な形式のコマンドを送信</translation>
    </message>
    <message>
        <source>a program&apos;s kernel broke a rule, as by reading out of range</source>
        <translation>プログラムのカーネルが範囲外読み取りなどの違反を実行</translation>
    </message>
    <message>
        <source>a program sent a command that is not allowed</source>
        <translation>プログラムが許可されていないコマンドを送信</translation>
    </message>
    <message>
        <source>a program used an address that is not mapped</source>
        <translation>プログラムが未マップのアドレスを使用</translation>
    </message>
    <message>
        <source>commands were damaged on their way to the GPU</source>
        <translation>GPU への転送中にコマンドが破損</translation>
    </message>
    <message>
        <source>the driver&apos;s firmware recovered from an error</source>
        <translation>ドライバーのファームウェアがエラーから回復</translation>
    </message>
    <message>
        <source>the driver&apos;s firmware stalled</source>
        <translation>ドライバーのファームウェアが停止</translation>
    </message>
    <message>
        <source>a fault in copy engine 0</source>
        <translation>コピーエンジン 0 の障害</translation>
    </message>
    <message>
        <source>a fault in copy engine 1</source>
        <translation>コピーエンジン 1 の障害</translation>
    </message>
    <message>
        <source>a fault in copy engine 2</source>
        <translation>コピーエンジン 2 の障害</translation>
    </message>
    <message>
        <source>a program was stopped after a fault of its own</source>
        <translation>プログラムが自身の障害により停止</translation>
    </message>
    <message>
        <source>a fault during a context switch</source>
        <translation>コンテキストスイッチ中の障害</translation>
    </message>
    <message>
        <source>work was cleared away after a kill or another error</source>
        <translation>強制終了または別のエラーの後に処理を破棄</translation>
    </message>
    <message>
        <source>the GPU stopped processing</source>
        <translation>GPU が処理を停止</translation>
    </message>
    <message>
        <source>an uncorrectable memory error</source>
        <translation>訂正不能なメモリエラー</translation>
    </message>
    <message>
        <source>auxiliary power is not connected</source>
        <translation>補助電源が未接続</translation>
    </message>
    <message>
        <source>a microcontroller on the board stopped</source>
        <translation>ボード上のマイクロコントローラーが停止</translation>
    </message>
    <message>
        <source>bad memory is due to be mapped out at the next reset</source>
        <translation>不良メモリを次回リセット時に切り離し予定</translation>
    </message>
    <message>
        <source>bad memory could not be mapped out</source>
        <translation>不良メモリの切り離しに失敗</translation>
    </message>
    <message>
        <source>a fault in the video decoder</source>
        <translation>ビデオデコーダーの障害</translation>
    </message>
    <message>
        <source>a program sent a command of the wrong class</source>
        <translation>プログラムが誤ったクラスのコマンドを送信</translation>
    </message>
    <message>
        <source>an NVLink error, at this end or the other</source>
        <translation>自側または対向側の NVLink エラー</translation>
    </message>
    <message>
        <source>the guest&apos;s and the host&apos;s vGPU drivers differ</source>
        <translation>ゲストとホストの vGPU ドライバーが不一致</translation>
    </message>
    <message>
        <source>the GPU has fallen off the bus</source>
        <translation>GPU がバスから脱落</translation>
    </message>
    <message>
        <source>the GPU received corrupt data</source>
        <translation>GPU が破損データを受信</translation>
    </message>
    <message>
        <source>a high rate of corrected memory errors</source>
        <translation>訂正済みメモリエラーが高頻度で発生</translation>
    </message>
    <message>
        <source>too many writes to the InfoROM</source>
        <translation>InfoROM への書き込みが過多</translation>
    </message>
    <message>
        <source>an uncorrectable memory error, contained in one program</source>
        <translation>訂正不能なメモリエラー (1 つのプログラム内に封じ込め)</translation>
    </message>
    <message>
        <source>an uncorrectable memory error that was not contained</source>
        <translation>訂正不能なメモリエラー (封じ込め不可)</translation>
    </message>
    <message>
        <source>a context switch timed out</source>
        <translation>コンテキストスイッチがタイムアウト</translation>
    </message>
    <message>
        <source>a security fault</source>
        <translation>セキュリティ障害</translation>
    </message>
    <message>
        <source>the system processor (GSP) timed out</source>
        <translation>システムプロセッサー (GSP) がタイムアウト</translation>
    </message>
    <message>
        <source>the system processor (GSP) failed</source>
        <translation>システムプロセッサー (GSP) の障害</translation>
    </message>
    <message>
        <source>corrected errors on the link to the Grace CPU</source>
        <translation>Grace CPU へのリンクで訂正済みエラー</translation>
    </message>
    <message>
        <source>link training failed</source>
        <translation>リンクトレーニングに失敗</translation>
    </message>
    <message>
        <source>a program lacked the privilege for an NVLink access</source>
        <translation>プログラムに NVLink アクセスの権限がない</translation>
    </message>
    <message>
        <source>a memory error that the driver did not recover from</source>
        <translation>ドライバーが回復できなかったメモリエラー</translation>
    </message>
    <message>
        <source>initialisation failed</source>
        <translation>初期化に失敗</translation>
    </message>
    <message>
        <source>an NVLink error (SAW)</source>
        <translation>NVLink エラー (SAW)</translation>
    </message>
    <message>
        <source>an NVLink error (RLW)</source>
        <translation>NVLink エラー (RLW)</translation>
    </message>
    <message>
        <source>an NVLink error (TLW)</source>
        <translation>NVLink エラー (TLW)</translation>
    </message>
    <message>
        <source>an NVLink error (TREX)</source>
        <translation>NVLink エラー (TREX)</translation>
    </message>
    <message>
        <source>an NVLink error (NVLPW)</source>
        <translation>NVLink エラー (NVLPW)</translation>
    </message>
    <message>
        <source>an NVLink went down or has too many bit errors</source>
        <translation>NVLink のダウンまたはビットエラー過多</translation>
    </message>
    <message>
        <source>an NVLink error (MSE)</source>
        <translation>NVLink エラー (MSE)</translation>
    </message>
    <message>
        <source>confidential computing could not rotate its keys</source>
        <translation>コンフィデンシャルコンピューティングの鍵更新に失敗</translation>
    </message>
    <message>
        <source>the recovery action that the GPU needs has changed</source>
        <translation>GPU に必要な復旧操作が変化</translation>
    </message>
    <message>
        <source>software took an NVLink down</source>
        <translation>ソフトウェアが NVLink を停止</translation>
    </message>
    <message>
        <source>a bad compute unit is due to be retired at the next reset</source>
        <translation>不良演算ユニットを次回リセット時に切り離し予定</translation>
    </message>
    <message>
        <source>a bad compute unit has no spare</source>
        <translation>不良演算ユニットの予備なし</translation>
    </message>
    <message>
        <source>a fatal time-out</source>
        <translation>致命的なタイムアウト</translation>
    </message>
    <message>
        <source>a bad memory channel is due to be retired</source>
        <translation>不良メモリチャネルを切り離し予定</translation>
    </message>
    <message>
        <source>a bad memory channel has no spare</source>
        <translation>不良メモリチャネルの予備なし</translation>
    </message>
    <message>
        <source>an uncorrectable error in DRAM</source>
        <translation>DRAM の訂正不能エラー</translation>
    </message>
    <message>
        <source>an uncorrectable error in SRAM</source>
        <translation>SRAM の訂正不能エラー</translation>
    </message>
    <message>
        <source>Look at the job. Suspect the GPU only if different jobs meet the same error.</source>
        <translation>ジョブを確認してください。GPU を疑うのは、別のジョブでも同じエラーが出る場合だけです。</translation>
    </message>
    <message>
        <source>Run the diagnostics on the GPU if it happens again.</source>
        <translation>再発した場合は GPU の診断を実行してください。</translation>
    </message>
    <message>
        <source>Drain the node and reset the GPU. Replace it if the error returns.</source>
        <translation>ノードをドレインして GPU をリセットしてください。エラーが再発する場合は交換してください。</translation>
    </message>
    <message>
        <source>Drain the node and restart it. If the error returns, check the GPU&apos;s power and seating.</source>
        <translation>ノードをドレインして再起動してください。エラーが再発する場合は GPU の電源と装着状態を確認してください。</translation>
    </message>
    <message>
        <source>Drain the node, check its cables and drivers, and run the diagnostics.</source>
        <translation>ノードをドレインし、ケーブルとドライバーを確認して、診断を実行してください。</translation>
    </message>
    <message>
        <source>Xid %1 was reported, which is not a known code.</source>
        <translation>未知のコード Xid %1 が報告されました。</translation>
    </message>
    <message>
        <source>Look it up in NVIDIA&apos;s catalogue of Xid errors.</source>
        <translation>NVIDIA の Xid エラーカタログで調べてください。</translation>
    </message>
    <message>
        <source>Xid %1 was reported: %2.</source>
        <translation>Xid %1 が報告されました: %2。</translation>
    </message>
    <message>
        <source>Unreachable</source>
        <translation>到達不能</translation>
    </message>
    <message>
        <source>Unknown host key</source>
        <translation>未知のホスト鍵</translation>
    </message>
    <message>
        <source>Changed host key</source>
        <translation>ホスト鍵の変更</translation>
    </message>
    <message>
        <source>Login refused</source>
        <translation>ログイン拒否</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>結果不明</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>打ち切り</translation>
    </message>
    <message>
        <source>Killed by a signal</source>
        <translation>シグナルで強制終了</translation>
    </message>
    <message>
        <source>Exit %1</source>
        <translation>終了コード %1</translation>
    </message>
    <message>
        <source>It printed too much, and was cut off.</source>
        <translation>出力が多すぎるため打ち切りました。</translation>
    </message>
    <message>
        <source>Only the start of this output was kept, because there were so many.</source>
        <translation>出力の数が多いため、冒頭のみ保存しました。</translation>
    </message>
    <message>
        <source>Never tested</source>
        <translation>未テスト</translation>
    </message>
    <message>
        <source>Still under test</source>
        <translation>テスト中</translation>
    </message>
    <message>
        <source>Failed its tests</source>
        <translation>テスト不合格</translation>
    </message>
    <message>
        <source>Tests incomplete</source>
        <translation>テスト未完了</translation>
    </message>
    <message>
        <source>Health failed</source>
        <translation>健全性異常</translation>
    </message>
    <message>
        <source>It has neither a name nor a host address.</source>
        <translation>名前もホストアドレスもありません。</translation>
    </message>
    <message>
        <source>Import one, in the column host_address.</source>
        <translation>host_address 列でインポートしてください。</translation>
    </message>
    <message>
        <source>The command is empty, or longer than %1 characters.</source>
        <translation>コマンドが空か、%1 文字を超えています。</translation>
    </message>
    <message>
        <source>Put a longer one in a script on the nodes.</source>
        <translation>長いコマンドはノード上のスクリプトにしてください。</translation>
    </message>
    <message>
        <source>No node is chosen.</source>
        <translation>ノードが選択されていません。</translation>
    </message>
    <message>
        <source>Choose at least one.</source>
        <translation>1 台以上選んでください。</translation>
    </message>
    <message>
        <source>jump host</source>
        <translation>踏み台ホスト</translation>
    </message>
    <message>
        <source>No scheduler is set up for it.</source>
        <translation>スケジューラーが設定されていません。</translation>
    </message>
    <message>
        <source>Add one under Settings.</source>
        <translation>「設定」で追加してください。</translation>
    </message>
    <message>
        <source>The scheduler %1 does not know it.</source>
        <translation>スケジューラー %1 はこのノードを認識していません。</translation>
    </message>
    <message>
        <source>Its name here must be its name there.</source>
        <translation>こちらの名前はスケジューラー上の名前と同じである必要があります。</translation>
    </message>
    <message>
        <source>No jobs</source>
        <translation>ジョブなし</translation>
    </message>
    <message>
        <source>Unknown. %1</source>
        <translation>不明。%1</translation>
    </message>
    <message>
        <source>Enrol one, or submit the action burn-in.</source>
        <translation>登録するか、アクション burn-in を送信してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 batches.</source>
        <translation>「%1」に該当するバッチが %2 件あります。</translation>
    </message>
    <message>
        <source>See &quot;fleetctl burn-in list&quot;.</source>
        <translation>&quot;fleetctl burn-in list&quot; を参照してください。</translation>
    </message>
    <message>
        <source>Refuse it until a person trusts it</source>
        <translation>人が信頼するまで拒否</translation>
    </message>
    <message>
        <source>Whichever the key needs</source>
        <translation>鍵に応じて選択</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>組み込み</translation>
    </message>
    <message>
        <source>The ssh program</source>
        <translation>ssh プログラム</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>Kubernetes</source>
        <translation>Kubernetes</translation>
    </message>
    <message>
        <source>Its scheduler, or SSH if it has none</source>
        <translation>スケジューラー (なければ SSH)</translation>
    </message>
    <message>
        <source>SSH</source>
        <translation>SSH</translation>
    </message>
    <message>
        <source>%1 is not a reference to a secret.</source>
        <translation>%1 はシークレットへの参照ではありません。</translation>
    </message>
    <message>
        <source>Write env:NAME, file:PATH or store:NAME, and keep the secret itself out of site.yaml.</source>
        <translation>env:NAME、file:PATH、store:NAME のいずれかを書き、シークレット自体は site.yaml に書かないでください。</translation>
    </message>
    <message>
        <source>ssh.work_dir is &quot;%1&quot;.</source>
        <translation>ssh.work_dir が「%1」です。</translation>
    </message>
    <message>
        <source>Give the full path of a folder for our use alone, such as /var/tmp/fleet-console.</source>
        <translation>/var/tmp/fleet-console のような、本製品専用フォルダーのフルパスを指定してください。</translation>
    </message>
    <message>
        <source>The scheduler &quot;%1&quot; has no usable url.</source>
        <translation>スケジューラー「%1」に使用可能な url がありません。</translation>
    </message>
    <message>
        <source>Write https://HOST:PORT, without a user or a password.</source>
        <translation>ユーザーやパスワードを含めずに https://HOST:PORT と書いてください。</translation>
    </message>
    <message>
        <source>Check the GPU&apos;s power and seating, and look in the kernel log.</source>
        <translation>GPU の電源と装着状態、およびカーネルログを確認してください。</translation>
    </message>
    <message>
        <source>%1 has gone since the opening sweep.</source>
        <translation>%1 が開始時のスイープ以降に消えました。</translation>
    </message>
    <message>
        <source>The driver is loaded, and finds no GPU.</source>
        <translation>ドライバーはロードされていますが、GPU が見つかりません。</translation>
    </message>
    <message>
        <source>%1 is missing: the system sees %2 of %3 GPUs.</source>
        <translation>%1 がありません。システムが認識している GPU は %3 基中 %2 基です。</translation>
    </message>
    <message>
        <source>Reseat the GPU and its riser.</source>
        <translation>GPU とライザーを挿し直してください。</translation>
    </message>
    <message>
        <source>%1 shows no PCIe width.</source>
        <translation>%1 の PCIe 幅が表示されません。</translation>
    </message>
    <message>
        <source>Check the driver, or take the width out of the profile.</source>
        <translation>ドライバーを確認するか、プロファイルから幅を削除してください。</translation>
    </message>
    <message>
        <source>%1 has a PCIe link of x%2, where the profile has x%3.</source>
        <translation>%1 の PCIe リンクは x%2 ですが、プロファイルでは x%3 です。</translation>
    </message>
    <message>
        <source>The PCIe link of %1 narrowed to x%2 under test.</source>
        <translation>テスト中に %1 の PCIe リンクが x%2 に縮退しました。</translation>
    </message>
    <message>
        <source>Give the profile its pcie_width, so that a fault can be told from a narrow slot.</source>
        <translation>障害と幅の狭いスロットを区別できるよう、プロファイルに pcie_width を指定してください。</translation>
    </message>
    <message>
        <source>Run the plan again, and replace the GPU if this goes on.</source>
        <translation>プランを再実行し、続く場合は GPU を交換してください。</translation>
    </message>
    <message>
        <source>%1 remapped a row of memory under test, after an uncorrectable error.</source>
        <translation>テスト中、%1 が訂正不能エラーの後にメモリの行をリマップしました。</translation>
    </message>
    <message>
        <source>%1 remapped a row of memory under test, after corrected errors.</source>
        <translation>テスト中、%1 が訂正済みエラーの後にメモリの行をリマップしました。</translation>
    </message>
    <message>
        <source>%1 had corrected ECC errors under test: %2.</source>
        <translation>テスト中に %1 で訂正済み ECC エラーが発生しました: %2。</translation>
    </message>
    <message>
        <source>%1 had %2 PCIe replays under test.</source>
        <translation>テスト中に %1 で PCIe リプレイが %2 回発生しました。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, not %3.</source>
        <translation>%1 は %3 ではなく「%2」です。</translation>
    </message>
    <message>
        <source>%1 has ECC turned off, so its memory errors go unseen.</source>
        <translation>%1 は ECC がオフのため、メモリエラーを検出できません。</translation>
    </message>
    <message>
        <source>Run nvidia-smi -e 1, and restart the node.</source>
        <translation>nvidia-smi -e 1 を実行し、ノードを再起動してください。</translation>
    </message>
    <message>
        <source>Somebody&apos;s work is running on %1.</source>
        <translation>%1 で誰かの処理が実行中です。</translation>
    </message>
    <message>
        <source>Drain the node, and start again.</source>
        <translation>ノードをドレインして、やり直してください。</translation>
    </message>
    <message>
        <source>GPU driver</source>
        <translation>GPU ドライバー</translation>
    </message>
    <message>
        <source>VBIOS</source>
        <translation>VBIOS</translation>
    </message>
    <message>
        <source>%1 has VBIOS %2, where others have %3.</source>
        <translation>%1 の VBIOS は %2 ですが、他は %3 です。</translation>
    </message>
    <message>
        <source>Bring the GPUs to one version.</source>
        <translation>GPU のバージョンを統一してください。</translation>
    </message>
    <message>
        <source>The GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The number of CPUs</source>
        <translation>CPU 数</translation>
    </message>
    <message>
        <source>The logical CPUs %1 are offline.</source>
        <translation>論理 CPU %1 がオフラインです。</translation>
    </message>
    <message>
        <source>Look in the kernel log for why, and bring them online or replace the CPU.</source>
        <translation>カーネルログで理由を確認し、オンラインにするか CPU を交換してください。</translation>
    </message>
    <message>
        <source>The size of the memory</source>
        <translation>メモリ容量</translation>
    </message>
    <message>
        <source>The system sees %1 of %2 GiB of memory.</source>
        <translation>システムが認識しているメモリは %2 GiB 中 %1 GiB です。</translation>
    </message>
    <message>
        <source>Find the missing or disabled DIMM in the BMC, and reseat or replace it.</source>
        <translation>欠落または無効の DIMM を BMC で特定し、挿し直すか交換してください。</translation>
    </message>
    <message>
        <source>%1 has had uncorrected memory errors: %2.</source>
        <translation>%1 で未訂正のメモリエラーが発生しました: %2。</translation>
    </message>
    <message>
        <source>Replace the DIMM.</source>
        <translation>DIMM を交換してください。</translation>
    </message>
    <message>
        <source>%1 had corrected memory errors under test: %2.</source>
        <translation>テスト中に %1 で訂正済みメモリエラーが発生しました: %2。</translation>
    </message>
    <message>
        <source>Reseat the DIMM, and replace it if they go on.</source>
        <translation>DIMM を挿し直し、続く場合は交換してください。</translation>
    </message>
    <message>
        <source>%1 is down.</source>
        <translation>%1 がダウンしています。</translation>
    </message>
    <message>
        <source>%1 runs at %2 of %3 Gbit/s.</source>
        <translation>%1 は %3 Gbit/s のところ %2 Gbit/s で動作しています。</translation>
    </message>
    <message>
        <source>%1 has an MTU of %2, not %3.</source>
        <translation>%1 の MTU は %3 ではなく %2 です。</translation>
    </message>
    <message>
        <source>Give the profile its ethernet_links, if this link matters.</source>
        <translation>このリンクが重要であれば、プロファイルに ethernet_links を指定してください。</translation>
    </message>
    <message>
        <source>The Ethernet links&apos; speeds</source>
        <translation>Ethernet リンクの速度</translation>
    </message>
    <message>
        <source>%1 of %2 Ethernet links meet the profile.</source>
        <translation>プロファイルを満たす Ethernet リンクは %2 本中 %1 本です。</translation>
    </message>
    <message>
        <source>Clean or replace the cable, and check the switch port.</source>
        <translation>ケーブルを清掃または交換し、スイッチポートを確認してください。</translation>
    </message>
    <message>
        <source>%1 flapped under test. Losses of its link: %2.</source>
        <translation>テスト中に %1 がフラップしました。リンク断の回数: %2。</translation>
    </message>
    <message>
        <source>%1 had errors in %2 of %3 packets under test.</source>
        <translation>テスト中に %1 で %3 パケット中 %2 パケットにエラーがありました。</translation>
    </message>
    <message>
        <source>%1 dropped %2 packets, and passed %3, under test.</source>
        <translation>テスト中に %1 は %2 パケットを破棄し、%3 パケットを通しました。</translation>
    </message>
    <message>
        <source>Look at its counters with ethtool -S, and at its ring sizes.</source>
        <translation>ethtool -S でカウンターを確認し、リングサイズも確認してください。</translation>
    </message>
    <message>
        <source>%1 has gone down since the opening sweep.</source>
        <translation>%1 が開始時のスイープ以降にダウンしました。</translation>
    </message>
    <message>
        <source>Check the cable, the switch port and the adapter.</source>
        <translation>ケーブル、スイッチポート、アダプターを確認してください。</translation>
    </message>
    <message>
        <source>The Ethernet optics</source>
        <translation>Ethernet の光モジュール</translation>
    </message>
    <message>
        <source>%1 could not be read: %2.</source>
        <translation>%1 を読み取れませんでした: %2。</translation>
    </message>
    <message>
        <source>Check that its driver is loaded and that tests run as root.</source>
        <translation>ドライバーがロードされ、テストが root で実行されているか確認してください。</translation>
    </message>
    <message>
        <source>Install %1 on the node.</source>
        <translation>ノードに %1 をインストールしてください。</translation>
    </message>
    <message>
        <source>The system sees %1 of %2 %3.</source>
        <translation>システムが認識している %3 は %2 個中 %1 個です。</translation>
    </message>
    <message>
        <source>Reseat or fit what is missing.</source>
        <translation>挿し直すか、不足分を取り付けてください。</translation>
    </message>
    <message>
        <source>The system sees %1 %2, where %3 are expected.</source>
        <translation>システムが認識している %2 は %1 個ですが、想定は %3 個です。</translation>
    </message>
    <message>
        <source>Check the cable, the switch port and the link&apos;s settings.</source>
        <translation>ケーブル、スイッチポート、リンクの設定を確認してください。</translation>
    </message>
    <message>
        <source>An adapter is missing. Reseat or fit it.</source>
        <translation>アダプターが不足しています。挿し直すか取り付けてください。</translation>
    </message>
    <message>
        <source>The node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>%1 shows no version of its %2.</source>
        <translation>%1 の %2 のバージョンが表示されません。</translation>
    </message>
    <message>
        <source>Check the part, or take the baseline out of the profile.</source>
        <translation>部品を確認するか、プロファイルからベースラインを削除してください。</translation>
    </message>
    <message>
        <source>%1 has %2 %3, which is older than the baseline %4.</source>
        <translation>%1 の %2 は %3 で、ベースライン %4 より古いバージョンです。</translation>
    </message>
    <message>
        <source>Update it.</source>
        <translation>更新してください。</translation>
    </message>
    <message>
        <source>The system calls its BIOS &quot;%1&quot;, which cannot be compared with the baseline %2.</source>
        <translation>システムが示す BIOS は「%1」で、ベースライン %2 と比較できません。</translation>
    </message>
    <message>
        <source>Go by the version that the BMC reports.</source>
        <translation>BMC が報告するバージョンで判断してください。</translation>
    </message>
    <message>
        <source>firmware</source>
        <translation>ファームウェア</translation>
    </message>
    <message>
        <source>The kernel log</source>
        <translation>カーネルログ</translation>
    </message>
    <message>
        <source>From before the test: %1</source>
        <translation>テスト前のもの: %1</translation>
    </message>
    <message>
        <source>It may have been mended since. It counts if it happens again under test.</source>
        <translation>その後に解消された可能性があります。テスト中に再発した場合は判定対象になります。</translation>
    </message>
    <message>
        <source>Reset the GPUs and restart the fabric manager. If that does not help, reseat or replace the GPU.</source>
        <translation>GPU をリセットし、Fabric Manager を再起動してください。改善しない場合は GPU を挿し直すか交換してください。</translation>
    </message>
    <message>
        <source>%1 has %2 of %3 NVLinks active.</source>
        <translation>%1 のアクティブな NVLink は %3 本中 %2 本です。</translation>
    </message>
    <message>
        <source>Inactive: %1.</source>
        <translation>非アクティブ: %1。</translation>
    </message>
    <message>
        <source>NVLink %1 of %2 runs at %3 GB/s, where others run at %4.</source>
        <translation>%2 の NVLink %1 は %3 GB/s ですが、他は %4 で動作しています。</translation>
    </message>
    <message>
        <source>On NVLink %1 of %2, &quot;%3&quot; rose by %4 under test.</source>
        <translation>テスト中に %2 の NVLink %1 で「%3」が %4 増加しました。</translation>
    </message>
    <message>
        <source>The NVLinks&apos; error counters</source>
        <translation>NVLink のエラーカウンター</translation>
    </message>
    <message>
        <source>The NVLinks</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>Clean both ends of the fibre and check the far transmitter, then replace the module.</source>
        <translation>ファイバーの両端を清掃して対向の送信側を確認し、その後モジュールを交換してください。</translation>
    </message>
    <message>
        <source>The module of %1 has a lane with no %2.</source>
        <translation>%1 のモジュールに%2のないレーンがあります。</translation>
    </message>
    <message>
        <source>The module of %1 has a %2 of %3 %4, outside its limits of %5 and %6.</source>
        <translation>%1 のモジュールの%2は %3 %4 で、許容範囲 %5～%6 の外です。</translation>
    </message>
    <message>
        <source>The module of %1 has a %2 of %3 %4, close to its limits of %5 and %6.</source>
        <translation>%1 のモジュールの%2は %3 %4 で、許容範囲 %5～%6 の限界に近い値です。</translation>
    </message>
    <message>
        <source>received power</source>
        <translation>受光パワー</translation>
    </message>
    <message>
        <source>transmitted power</source>
        <translation>送信パワー</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>On %1, %2 rose by %3 under test.</source>
        <translation>テスト中に %1 で %2 が %3 増加しました。</translation>
    </message>
    <message>
        <source>On %1, %2 is stuck at its highest value, so a rise cannot be seen.</source>
        <translation>%1 の %2 が最大値に達しているため、増加を確認できません。</translation>
    </message>
    <message>
        <source>Clear the counters with perfquery -R.</source>
        <translation>perfquery -R でカウンターをクリアしてください。</translation>
    </message>
    <message>
        <source>%1 is not active (%2, %3).</source>
        <translation>%1 はアクティブではありません (%2、%3)。</translation>
    </message>
    <message>
        <source>Give the profile its rdma_ports, if this port matters.</source>
        <translation>このポートが重要であれば、プロファイルに rdma_ports を指定してください。</translation>
    </message>
    <message>
        <source>The InfiniBand ports have links, and none has become active.</source>
        <translation>InfiniBand ポートにリンクはありますが、どれもアクティブになっていません。</translation>
    </message>
    <message>
        <source>%1 of %2 RDMA ports meet the profile.</source>
        <translation>プロファイルを満たす RDMA ポートは %2 個中 %1 個です。</translation>
    </message>
    <message>
        <source>%1 slowed to %2 Gbit/s under test.</source>
        <translation>テスト中に %1 が %2 Gbit/s に低下しました。</translation>
    </message>
    <message>
        <source>The RDMA adapters&apos; optics</source>
        <translation>RDMA アダプターの光モジュール</translation>
    </message>
    <message>
        <source>The RDMA ports</source>
        <translation>RDMA ポート</translation>
    </message>
    <message>
        <source>%1 is not installed</source>
        <translation>%1 がインストールされていません</translation>
    </message>
    <message>
        <source>the tool did not finish in time</source>
        <translation>ツールが時間内に終了しませんでした</translation>
    </message>
    <message>
        <source>nothing was reported</source>
        <translation>何も報告されませんでした</translation>
    </message>
    <message>
        <source>the report could not be understood</source>
        <translation>レポートを解釈できませんでした</translation>
    </message>
    <message>
        <source>the tool ended with status %1</source>
        <translation>ツールがステータス %1 で終了しました</translation>
    </message>
    <message>
        <source>the tool said &quot;%1&quot;</source>
        <translation>ツールの出力は「%1」でした</translation>
    </message>
    <message>
        <source>Replace the drive.</source>
        <translation>ドライブを交換してください。</translation>
    </message>
    <message>
        <source>%1 reports the critical warning 0x%2.</source>
        <translation>%1 が重大な警告 0x%2 を報告しています。</translation>
    </message>
    <message>
        <source>%1 fails its SMART health check.</source>
        <translation>%1 が SMART ヘルスチェックに不合格です。</translation>
    </message>
    <message>
        <source>%1 has run short of spare blocks.</source>
        <translation>%1 の予備ブロックが不足しています。</translation>
    </message>
    <message>
        <source>%1 has used %2% of its rated life.</source>
        <translation>%1 は定格寿命の %2% を消費しています。</translation>
    </message>
    <message>
        <source>%1 has sectors that it cannot read: %2.</source>
        <translation>%1 に読み取れないセクターがあります: %2。</translation>
    </message>
    <message>
        <source>Run its long self-test, and replace it if that fails.</source>
        <translation>ロングセルフテストを実行し、不合格なら交換してください。</translation>
    </message>
    <message>
        <source>media errors</source>
        <translation>メディアエラー</translation>
    </message>
    <message>
        <source>reallocated sectors</source>
        <translation>代替処理済みセクター</translation>
    </message>
    <message>
        <source>uncorrectable errors</source>
        <translation>訂正不能エラー</translation>
    </message>
    <message>
        <source>uncorrectable sectors</source>
        <translation>訂正不能セクター</translation>
    </message>
    <message>
        <source>grown defects</source>
        <translation>後発不良</translation>
    </message>
    <message>
        <source>uncorrected read errors</source>
        <translation>未訂正の読み取りエラー</translation>
    </message>
    <message>
        <source>uncorrected write errors</source>
        <translation>未訂正の書き込みエラー</translation>
    </message>
    <message>
        <source>%1 had errors on its cable under test: %2.</source>
        <translation>テスト中に %1 のケーブルでエラーが発生しました: %2。</translation>
    </message>
    <message>
        <source>Reseat the drive, and check its cable or backplane.</source>
        <translation>ドライブを挿し直し、ケーブルまたはバックプレーンを確認してください。</translation>
    </message>
    <message>
        <source>The drives&apos; health</source>
        <translation>ドライブの健全性</translation>
    </message>
    <message>
        <source>The health of %1</source>
        <translation>%1 の健全性</translation>
    </message>
    <message>
        <source>Some drives are behind a RAID controller, so the system cannot count them.</source>
        <translation>一部のドライブが RAID コントローラー配下にあるため、システムから数えられません。</translation>
    </message>
    <message>
        <source>Go by the drives that the BMC lists.</source>
        <translation>BMC が示すドライブで判断してください。</translation>
    </message>
    <message>
        <source>The drives hold %1 of %2 GB.</source>
        <translation>ドライブの容量は %2 GB 中 %1 GB です。</translation>
    </message>
    <message>
        <source>Look for a drive that is missing or too small.</source>
        <translation>欠落している、または容量の小さいドライブがないか確認してください。</translation>
    </message>
    <message>
        <source>The drives</source>
        <translation>ドライブ</translation>
    </message>
    <message>
        <source>Reseat or replace the drive.</source>
        <translation>ドライブを挿し直すか交換してください。</translation>
    </message>
    <message>
        <source>The system shows no serial, so it is not certain that it is this device.</source>
        <translation>システムがシリアルを示さないため、このデバイスかどうか確定できません。</translation>
    </message>
    <message>
        <source>Run tests as root, which may read the serials.</source>
        <translation>シリアルを読み取れるよう、テストを root で実行してください。</translation>
    </message>
    <message>
        <source>Another machine answered: its serial is %1, and the device&apos;s is %2.</source>
        <translation>別のマシンが応答しました。そのシリアルは %1、デバイスのシリアルは %2 です。</translation>
    </message>
    <message>
        <source>Correct the device&apos;s host address or name.</source>
        <translation>デバイスのホストアドレスまたは名前を修正してください。</translation>
    </message>
    <message>
        <source>The node restarted while it was under test.</source>
        <translation>テスト中にノードが再起動しました。</translation>
    </message>
    <message>
        <source>Look for the cause in the BMC&apos;s event log and the kernel log of the previous boot.</source>
        <translation>BMC のイベントログと前回ブート時のカーネルログで原因を調べてください。</translation>
    </message>
    <message>
        <source>The time between the sweeps</source>
        <translation>スイープ間の時間</translation>
    </message>
    <message>
        <source>The sweep is cut off.</source>
        <translation>スイープが途切れています。</translation>
    </message>
    <message>
        <source>Run it again.</source>
        <translation>再実行してください。</translation>
    </message>
    <message>
        <source>The opening sweep is cut off, so nothing can be compared.</source>
        <translation>開始時のスイープが途切れているため、比較できません。</translation>
    </message>
    <message>
        <source>Run the plan again.</source>
        <translation>プランを再実行してください。</translation>
    </message>
    <message>
        <source>software thermal slowdown</source>
        <translation>ソフトウェア温度スローダウン</translation>
    </message>
    <message>
        <source>hardware power brake</source>
        <translation>ハードウェアパワーブレーキ</translation>
    </message>
    <message>
        <source>hardware thermal slowdown</source>
        <translation>ハードウェア温度スローダウン</translation>
    </message>
    <message>
        <source>hardware slowdown</source>
        <translation>ハードウェアスローダウン</translation>
    </message>
    <message>
        <source>%1 throttled (%2) %3 into the test, and for %4 in all.</source>
        <translation>%1 がテスト開始の %3後にスロットリングし (%2)、合計 %4 続きました。</translation>
    </message>
    <message>
        <source>%1 reached %2 °C, over the limit of %3.</source>
        <translation>%1 が %2 °C に達し、上限 %3 を超えました。</translation>
    </message>
    <message>
        <source>%1 has too few readings under load: %2, over %3 of %4.</source>
        <translation>%1 の負荷中の測定値が少なすぎます: %4 のうち %3 で %2 件。</translation>
    </message>
    <message>
        <source>Check that the load runs for its whole time, and that nvidia-smi answers.</source>
        <translation>負荷が全時間かかっていて、nvidia-smi が応答するか確認してください。</translation>
    </message>
    <message>
        <source>%1 never reached thermal equilibrium: it rose by %2 °C over the last %3, to %4 °C.</source>
        <translation>%1 は熱平衡に達しませんでした。最後の %3 で %2 °C 上昇し、%4 °C になりました。</translation>
    </message>
    <message>
        <source>No temperatures were recorded.</source>
        <translation>温度は記録されませんでした。</translation>
    </message>
    <message>
        <source>No temperatures were recorded: %1</source>
        <translation>温度は記録されませんでした: %1</translation>
    </message>
    <message>
        <source>Check that nvidia-smi works on the node.</source>
        <translation>ノードで nvidia-smi が動作するか確認してください。</translation>
    </message>
    <message>
        <source>The GPUs do not say whether they throttle.</source>
        <translation>GPU がスロットリングの有無を報告しません。</translation>
    </message>
    <message>
        <source>Compare their clocks with those of other nodes.</source>
        <translation>クロックを他のノードと比較してください。</translation>
    </message>
    <message>
        <source>No burn-in is running</source>
        <translation>実行中のバーンインはありません</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>Removing its jobs.</source>
        <translation>ジョブを削除しています。</translation>
    </message>
    <message>
        <source>Waiting for its peers.</source>
        <translation>他のノードを待っています。</translation>
    </message>
    <message>
        <source>%1 (%2 of %3).</source>
        <translation>%1 (%2 / %3)。</translation>
    </message>
    <message>
        <source>Its tests were broken off.</source>
        <translation>テストが中断されました。</translation>
    </message>
    <message>
        <source>Run them again.</source>
        <translation>再実行してください。</translation>
    </message>
    <message>
        <source>Joining a batch.</source>
        <translation>バッチに参加しています。</translation>
    </message>
    <message>
        <source>It matches its profile, and shows no fault.</source>
        <translation>プロファイルに一致し、障害はありません。</translation>
    </message>
    <message>
        <source>Passed, with a warning. %1</source>
        <translation>警告付きで合格しました。%1</translation>
    </message>
    <message>
        <source>It passed the plan %1.</source>
        <translation>プラン %1 に合格しました。</translation>
    </message>
    <message numerus="yes">
        <source>It passed the plan %1, with %n warning(s).</source>
        <translation>
            <numerusform>プラン %1 に合格しました (警告 %n 件)。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n test(s).</source>
        <translation>
            <numerusform>%1 (テスト %n 件)。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its tests run over SSH.</source>
        <translation>テストは SSH で実行します。</translation>
    </message>
    <message>
        <source>Add the node there, or set burn_in.through to ssh, and retry.</source>
        <translation>そこにノードを追加するか、burn_in.through を ssh に設定して再試行してください。</translation>
    </message>
    <message>
        <source>Only our tests can run on it in %1.</source>
        <translation>%1 では本製品のテストだけを実行できます。</translation>
    </message>
    <message>
        <source>Ending its jobs.</source>
        <translation>ジョブを終了しています。</translation>
    </message>
    <message>
        <source>Tell the scheduler</source>
        <translation>スケジューラーに通知</translation>
    </message>
    <message>
        <source>Move its work off</source>
        <translation>処理を退避</translation>
    </message>
    <message>
        <source>Read the plan</source>
        <translation>プランを読み込み</translation>
    </message>
    <message>
        <source>Take out of service</source>
        <translation>サービスから外す</translation>
    </message>
    <message>
        <source>Reserve for the tests</source>
        <translation>テスト用に予約</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Remove jobs and reservation</source>
        <translation>ジョブと予約を削除</translation>
    </message>
    <message>
        <source>%1; and %2 more</source>
        <translation>%1、ほか %2 件</translation>
    </message>
    <message>
        <source>ending</source>
        <translation>終了処理中</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>%1 を待機中</translation>
    </message>
    <message>
        <source>No scheduler was told: it has none, or its site is read-only.</source>
        <translation>スケジューラーがないか、サイトが読み取り専用のため、スケジューラーには通知していません。</translation>
    </message>
    <message>
        <source>It is reserved for its tests, and stays cordoned after them if it is still held.</source>
        <translation>テスト用に予約されています。保留が残っていれば、テスト後も閉塞のままです。</translation>
    </message>
    <message>
        <source>It has no scheduler, so its work is unknown.</source>
        <translation>スケジューラーがないため、実行中の処理は不明です。</translation>
    </message>
    <message>
        <source>Telling its work to checkpoint.</source>
        <translation>処理にチェックポイントを指示しています。</translation>
    </message>
    <message>
        <source>Nothing was running on it.</source>
        <translation>実行中のものはありませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Drained of %n job(s) or pod(s).</source>
        <translation>
            <numerusform>ジョブまたは Pod を %n 件ドレインしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>may checkpoint until %1</source>
        <translation>%1 までチェックポイント可能</translation>
    </message>
    <message>
        <source>It was not drained in %1. %2</source>
        <translation>%1 以内にドレインできませんでした。%2</translation>
    </message>
    <message>
        <source>Ask the owners of that work to end it, and retry.</source>
        <translation>その処理の所有者に終了を依頼して、再試行してください。</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>It has no scheduler.</source>
        <translation>スケジューラーがありません。</translation>
    </message>
    <message>
        <source>In %1 it is under somebody else&apos;s cordon, which stays: %2</source>
        <translation>%1 では他者による閉塞中で、それは維持されます: %2</translation>
    </message>
    <message>
        <source>It is cordoned in %1.</source>
        <translation>%1 で閉塞されています。</translation>
    </message>
    <message>
        <source>It takes work from %1.</source>
        <translation>%1 から処理を受け付けます。</translation>
    </message>
    <message>
        <source>Power is cut without a shutdown, and whatever runs on the machine ends; draining it first is gentler. The rest of its NVLink domain loses its GPUs.</source>
        <translation>シャットダウンせずに電源を切るため、マシンで実行中のものはすべて終了します。先にドレインするほうが影響を抑えられます。同じ NVLink ドメインの他のマシンは、このマシンの GPU を使えなくなります。</translation>
    </message>
    <message>
        <source>A hold in your name keeps new work off it, here and in its scheduler. Nothing that runs is stopped.</source>
        <translation>あなた名義の保留により、本製品でもスケジューラーでも新しい処理が割り当てられなくなります。実行中のものは停止しません。</translation>
    </message>
    <message>
        <source>The hold is lifted. Its scheduler may use it again if nothing else holds it; somebody else&apos;s cordon there stays.</source>
        <translation>保留を解除します。他に保留がなければスケジューラーが再び使用できます。他者による閉塞は維持されます。</translation>
    </message>
    <message>
        <source>It is cordoned, and its jobs are told to checkpoint. After the grace period they are requeued or evicted, with all the other nodes that they use. It stays cordoned until you lift that.</source>
        <translation>閉塞し、ジョブにチェックポイントを指示します。猶予期間の後、ジョブは使用中の他の全ノードも含めて再キューまたは退去させられます。解除するまで閉塞のままです。</translation>
    </message>
    <message>
        <source>It is drained, validated and tested under full load, and no other work can land on it meanwhile. It then returns to service, or goes to repair. The plan &quot;failed&quot; runs only what it did not pass last time.</source>
        <translation>ドレイン、検証、全負荷テストを行い、その間は他の処理が割り当てられません。その後サービスに戻るか、修理に回ります。プラン &quot;failed&quot; は前回合格しなかったものだけを実行します。</translation>
    </message>
    <message>
        <source>This changes our records, and with them its cordon in its scheduler.</source>
        <translation>本製品の記録と、それに伴いスケジューラー上の閉塞状態を変更します。</translation>
    </message>
    <message>
        <source>Running on it</source>
        <translation>実行中の処理</translation>
    </message>
    <message>
        <source>Asking…</source>
        <translation>問い合わせ中…</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>ノード %n 台</numerusform>
        </translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation>ノードを検索</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>すべてのノード</translation>
    </message>
    <message>
        <source>With a finding</source>
        <translation>所見あり</translation>
    </message>
    <message>
        <source>Re-run failed…</source>
        <translation>不合格を再実行…</translation>
    </message>
    <message>
        <source>Cancel batch…</source>
        <translation>バッチをキャンセル…</translation>
    </message>
    <message>
        <source>Pre-flight report</source>
        <translation>引き渡し前レポート</translation>
    </message>
    <message>
        <source>Judge a log…</source>
        <translation>ログを判定…</translation>
    </message>
    <message>
        <source>Once SSH is set up, a server is validated and burnt in as soon as it is enrolled. To test one that is in service or in repair, choose Burn in from its actions. A test tool&apos;s log can be dropped on this window at any time.</source>
        <translation>SSH を設定すると、サーバーは登録後すぐに検証とバーンインが行われます。稼働中または修理中のものをテストするには、アクションから「バーンイン」を選んでください。テストツールのログは、いつでもこのウィンドウにドロップできます。</translation>
    </message>
    <message>
        <source>No node has been burnt in yet</source>
        <translation>バーンインしたノードはまだありません</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>設定を開く</translation>
    </message>
    <message>
        <source>Choose a tile</source>
        <translation>タイルを選択</translation>
    </message>
    <message>
        <source>Raw output</source>
        <translation>生の出力</translation>
    </message>
    <message>
        <source>%1 running, %2 left</source>
        <translation>実行中 %1、残り %2</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>合格 %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>不合格 %1</translation>
    </message>
    <message>
        <source>%1 incomplete</source>
        <translation>不完全 %1</translation>
    </message>
    <message>
        <source>%1 cancelled</source>
        <translation>キャンセル %1</translation>
    </message>
    <message numerus="yes">
        <source>Cancel the burn-in of %n node(s)</source>
        <translation>
            <numerusform>ノード %n 台のバーンインをキャンセル</numerusform>
        </translation>
    </message>
    <message>
        <source>Their jobs and reservations are removed. They stay cordoned, in &quot;validating&quot;, until they pass a new burn-in.</source>
        <translation>ジョブと予約を削除します。新しいバーンインに合格するまで、「検証中」のまま閉塞が続きます。</translation>
    </message>
    <message>
        <source>Cancel the tests</source>
        <translation>テストをキャンセル</translation>
    </message>
    <message>
        <source>Judge a log</source>
        <translation>ログの判定</translation>
    </message>
    <message>
        <source>The nodes of this batch…</source>
        <translation>このバッチのノード…</translation>
    </message>
    <message>
        <source>The inventory names no cluster</source>
        <translation>インベントリにクラスターがありません</translation>
    </message>
    <message>
        <source>A cluster</source>
        <translation>クラスター</translation>
    </message>
    <message>
        <source>%1 of %2 nodes are ready. The report is in %3.</source>
        <translation>ノード %2 台中 %1 台が準備完了です。レポートは %3 にあります。</translation>
    </message>
    <message>
        <source>Pre-flight %1</source>
        <translation>引き渡し前 %1</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>%1: %2 at the lowest</source>
        <translation>%1: 最低 %2</translation>
    </message>
    <message>
        <source>%1 nodes from %2</source>
        <translation>%2 から %1 ノード</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>試行</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>From its run before</source>
        <translation>前回の実行の結果</translation>
    </message>
    <message>
        <source>Nothing was recorded.</source>
        <translation>記録はありません。</translation>
    </message>
    <message>
        <source>GPU temperature (°C)</source>
        <translation>GPU 温度 (°C)</translation>
    </message>
    <message>
        <source>GPU clock (MHz)</source>
        <translation>GPU クロック (MHz)</translation>
    </message>
    <message>
        <source>GPU power (W)</source>
        <translation>GPU 電力 (W)</translation>
    </message>
    <message>
        <source>Rack power (W)</source>
        <translation>ラック電力 (W)</translation>
    </message>
    <message>
        <source>No enrolled PDU or power shelf of its rack was read.</source>
        <translation>ラックの登録済み PDU や電源シェルフの読み取りはありません。</translation>
    </message>
    <message>
        <source>Under load</source>
        <translation>負荷中</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Save output…</source>
        <translation>出力を保存…</translation>
    </message>
    <message>
        <source>Its output is fetched when it ends.</source>
        <translation>出力は終了時に取得します。</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>出力はありませんでした。</translation>
    </message>
    <message>
        <source>SHA-256 %1</source>
        <translation>SHA-256 %1</translation>
    </message>
    <message>
        <source>Save output</source>
        <translation>出力を保存</translation>
    </message>
    <message>
        <source>Logs (*.log)</source>
        <translation>ログ (*.log)</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>[%L1 bytes are not shown here. All of it was judged.]</source>
        <translation>[%L1 バイトは表示していません。判定は全体に対して行いました。]</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Recognise the tool</source>
        <translation>ツールを自動判別</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>測定項目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>No figures.</source>
        <translation>測定値はありません。</translation>
    </message>
    <message>
        <source>A file is judged alone, so a slow but correct run passes. Nothing is stored.</source>
        <translation>ファイルは単独で判定するため、低速でも正しい実行は合格になります。何も保存しません。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み取り中…</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>No node here matches the filter.</source>
        <translation>フィルターに一致するノードはありません。</translation>
    </message>
    <message>
        <source>Carried over from its run before.</source>
        <translation>前回の実行から引き継いでいます。</translation>
    </message>
    <message>
        <source>Started %1, for about %2.</source>
        <translation>開始: %1、所要約 %2。</translation>
    </message>
    <message>
        <source>It is compared with its peers when all have finished.</source>
        <translation>すべて終了した時点で同型機と比較します。</translation>
    </message>
    <message>
        <source>Open node</source>
        <translation>ノードを開く</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Tested through %1</source>
        <translation>%1 経由でテスト</translation>
    </message>
    <message>
        <source>Choose a tile to see what it found.</source>
        <translation>タイルを選ぶと結果が表示されます。</translation>
    </message>
    <message>
        <source>What it runs</source>
        <translation>実行内容</translation>
    </message>
    <message>
        <source>What the sweep found</source>
        <translation>スイープの結果</translation>
    </message>
    <message>
        <source>Across the batch. The dots are this node.</source>
        <translation>バッチ全体の分布です。点はこのノードです。</translation>
    </message>
    <message>
        <source>As in a shell on the node, such as: uname -r</source>
        <translation>ノードのシェルと同様に入力 (例: uname -r)</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>First line</source>
        <translation>1 行目</translation>
    </message>
    <message>
        <source>Nodes that answer alike are shown here as one row.</source>
        <translation>応答が同じノードは 1 行にまとめて表示します。</translation>
    </message>
    <message>
        <source>The chosen row&apos;s nodes</source>
        <translation>選択した行のノード</translation>
    </message>
    <message>
        <source>Review host keys…</source>
        <translation>ホスト鍵を確認…</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run a command: %1</source>
        <translation>コマンドを実行: %1</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>No output</source>
        <translation>出力なし</translation>
    </message>
    <message>
        <source>It runs over SSH as %1, with no input, and goes into the journal. Nodes under a permit, with a customer or at a read-only site are left out.</source>
        <translation>SSH で %1 として入力なしで実行し、ジャーナルに記録します。作業許可中、顧客管理、読み取り専用サイトのノードは除外します。</translation>
    </message>
    <message>
        <source>SSH is not set up. Give ssh.user and a key, the agent or a password in site.yaml.</source>
        <translation>SSH が設定されていません。site.yaml で ssh.user と、鍵、エージェント、パスワードのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>制限時間</translation>
    </message>
    <message>
        <source>%1 of %2 have ended</source>
        <translation>%2 件中 %1 件終了</translation>
    </message>
    <message>
        <source>Reading host keys</source>
        <translation>ホスト鍵を読み取り中</translation>
    </message>
    <message>
        <source>%1 of %2 succeeded</source>
        <translation>%2 件中 %1 件成功</translation>
    </message>
    <message numerus="yes">
        <source>%n host key(s) trusted. Run the command again.</source>
        <translation>
            <numerusform>ホスト鍵を %n 件信頼しました。コマンドを再実行してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>These host keys are trusted now.</source>
        <translation>これらのホスト鍵を信頼しました。</translation>
    </message>
    <message>
        <source>Run the command again.</source>
        <translation>コマンドを再実行してください。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>フィンガープリント</translation>
    </message>
    <message numerus="yes">
        <source>Trust %n host key(s)?</source>
        <translation>
            <numerusform>ホスト鍵を %n 件信頼しますか?</numerusform>
        </translation>
    </message>
    <message>
        <source>Whatever holds a trusted key gets our login and our commands. Compare each fingerprint with the one that &quot;ssh-keygen -l&quot; shows on the host&apos;s own console. A key changes when a host is reinstalled, and also when somebody is in between.</source>
        <translation>信頼した鍵を持つ相手には、ログイン情報とコマンドが渡ります。各フィンガープリントを、ホスト自身のコンソールで &quot;ssh-keygen -l&quot; が表示するものと比較してください。鍵はホストの再インストール時のほか、第三者が介在している場合にも変わります。</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信頼</translation>
    </message>
    <message>
        <source>Test results</source>
        <translation>テスト結果</translation>
    </message>
    <message>
        <source>Host address</source>
        <translation>ホストアドレス</translation>
    </message>
    <message>
        <source>Nothing has been run on it yet</source>
        <translation>まだ何も実行していません</translation>
    </message>
    <message>
        <source>%1 · n = %2</source>
        <translation>%1 · n = %2</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中央値 %1</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>下限 %1</translation>
    </message>
    <message>
        <source>PRE-FLIGHT REPORT</source>
        <translation>引き渡し前レポート</translation>
    </message>
    <message>
        <source>Ready. Every node has passed its burn-in.</source>
        <translation>準備完了です。すべてのノードがバーンインに合格しました。</translation>
    </message>
    <message>
        <source>Not ready. %1 of %2 nodes cannot be handed over yet.</source>
        <translation>準備未完了です。ノード %2 台中 %1 台はまだ引き渡せません。</translation>
    </message>
    <message>
        <source>Nodes ready</source>
        <translation>準備完了ノード</translation>
    </message>
    <message>
        <source>GPUs ready</source>
        <translation>準備完了 GPU</translation>
    </message>
    <message>
        <source>Ready with a warning</source>
        <translation>準備完了 (警告あり)</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Tests, by number of nodes</source>
        <translation>テスト別ノード数</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Runs on</source>
        <translation>実行単位</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Not proved</source>
        <translation>未実証</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>所見</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Ready, with a warning</source>
        <translation>準備完了 (警告あり)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Plan and date (UTC)</source>
        <translation>プランと日付 (UTC)</translation>
    </message>
    <message>
        <source>Pre-flight report: %1</source>
        <translation>引き渡し前レポート: %1</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Each node&apos;s latest burn-in is shown. A node is ready if it passed, is in service, and has no hold. A test whose output was cut off, empty or skipped is not proved, and is never counted as passed. A floor is set by the nodes of the same kind that were tested together: the plan&apos;s tolerance, and at least three deviations (from the median absolute deviation), under their median. The JSON form of this report has every sample, and the SHA-256 of each test&apos;s raw output.</source>
        <translation>各ノードの最新のバーンインを示します。合格し、稼働中で、保留がないノードを準備完了とします。出力が途切れた、空である、またはスキップされたテストは未実証とし、合格には数えません。下限は一緒にテストした同型のノードから求め、中央値からプランの許容差、かつ少なくとも偏差 (中央絶対偏差から算出) の 3 倍だけ低い値とします。このレポートの JSON 形式には、全サンプルと各テストの生の出力の SHA-256 が含まれます。</translation>
    </message>
    <message>
        <source>How a server&apos;s own system is reached. With no user, none is contacted.</source>
        <translation>サーバーのシステムへの接続方法です。ユーザーが未設定の場合は接続しません。</translation>
    </message>
    <message>
        <source>Such as root</source>
        <translation>例: root</translation>
    </message>
    <message>
        <source>Key file</source>
        <translation>鍵ファイル</translation>
    </message>
    <message>
        <source>The path of a private key</source>
        <translation>秘密鍵のパス</translation>
    </message>
    <message>
        <source>Its passphrase</source>
        <translation>パスフレーズ</translation>
    </message>
    <message>
        <source>Or a password</source>
        <translation>またはパスワード</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>エージェント</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>使用しない</translation>
    </message>
    <message>
        <source>Offer its keys</source>
        <translation>鍵を提示</translation>
    </message>
    <message>
        <source>Tests run</source>
        <translation>テストの実行</translation>
    </message>
    <message>
        <source>As that user</source>
        <translation>そのユーザーで</translation>
    </message>
    <message>
        <source>Under sudo</source>
        <translation>sudo で</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>ドメイン</translation>
    </message>
    <message>
        <source>For devices with no host address</source>
        <translation>ホストアドレスのないデバイス用</translation>
    </message>
    <message>
        <source>Jump host</source>
        <translation>踏み台ホスト</translation>
    </message>
    <message>
        <source>user@host:port</source>
        <translation>user@host:port</translation>
    </message>
    <message>
        <source>Known hosts</source>
        <translation>既知のホスト</translation>
    </message>
    <message>
        <source>A file beside the store&apos;s own</source>
        <translation>ストアのものと併用するファイル</translation>
    </message>
    <message>
        <source>A plan is a YAML file. Your own go into the folder &quot;plans&quot; of the store.</source>
        <translation>プランは YAML ファイルです。独自のものはストアの &quot;plans&quot; フォルダーに置きます。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>As soon as a server is enrolled</source>
        <translation>サーバーの登録後すぐ</translation>
    </message>
    <message>
        <source>Run it through</source>
        <translation>実行経路</translation>
    </message>
    <message>
        <source>A node with no partner</source>
        <translation>相手のいないノード</translation>
    </message>
    <message>
        <source>Passes with a warning</source>
        <translation>警告付きで合格</translation>
    </message>
    <message>
        <source>Does not pass</source>
        <translation>合格にしない</translation>
    </message>
    <message>
        <source>Tries of a test</source>
        <translation>テストの試行回数</translation>
    </message>
    <message>
        <source>Wait out silence for</source>
        <translation>無応答の許容時間</translation>
    </message>
    <message>
        <source>The name of a node</source>
        <translation>ノードの名前</translation>
    </message>
    <message>
        <source>Signed in to %1. %2</source>
        <translation>%1 にサインインしました。%2</translation>
    </message>
    <message>
        <source>One login to one node. Nothing on it is changed.</source>
        <translation>1 台のノードに 1 回ログインします。何も変更しません。</translation>
    </message>
    <message>
        <source>Running system</source>
        <translation>稼働中のシステム</translation>
    </message>
    <message>
        <source>What the validation sweep expects. Versions are the lowest accepted.</source>
        <translation>検証スイープの期待値です。バージョンは許容する最低値です。</translation>
    </message>
    <message>
        <source>NVLinks a GPU</source>
        <translation>GPU あたりの NVLink</translation>
    </message>
    <message>
        <source>PCIe width</source>
        <translation>PCIe 幅</translation>
    </message>
    <message>
        <source>Ethernet links</source>
        <translation>Ethernet リンク</translation>
    </message>
    <message>
        <source>Their rate (Gbit/s)</source>
        <translation>速度 (Gbit/s)</translation>
    </message>
    <message>
        <source>MTU</source>
        <translation>MTU</translation>
    </message>
    <message>
        <source>RDMA ports</source>
        <translation>RDMA ポート</translation>
    </message>
    <message>
        <source>Storage (GB)</source>
        <translation>ストレージ (GB)</translation>
    </message>
    <message>
        <source>RDMA firmware</source>
        <translation>RDMA ファームウェア</translation>
    </message>
    <message>
        <source>Drive firmware</source>
        <translation>ドライブファームウェア</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>It gets the cordons, drains and tests of the servers that it matches, under their names.</source>
        <translation>一致するサーバーの閉塞、ドレイン、テストを、サーバーの名前で受け取ります。</translation>
    </message>
    <message>
        <source>https://host:port</source>
        <translation>https://host:port</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Its authority</source>
        <translation>認証局</translation>
    </message>
    <message>
        <source>Or its fingerprint</source>
        <translation>またはフィンガープリント</translation>
    </message>
    <message>
        <source>SHA-256</source>
        <translation>SHA-256</translation>
    </message>
    <message>
        <source>For cluster</source>
        <translation>対象クラスター</translation>
    </message>
    <message>
        <source>Time to checkpoint</source>
        <translation>チェックポイント猶予</translation>
    </message>
    <message>
        <source>What its REST version lacks is done with scontrol, over SSH.</source>
        <translation>REST バージョンにない機能は、SSH 経由の scontrol で行います。</translation>
    </message>
    <message>
        <source>Control host</source>
        <translation>制御ホスト</translation>
    </message>
    <message>
        <source>host:port</source>
        <translation>host:port</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>パーティション</translation>
    </message>
    <message>
        <source>The node&apos;s own</source>
        <translation>ノード自身のもの</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>アカウント</translation>
    </message>
    <message>
        <source>The user&apos;s default</source>
        <translation>ユーザーの既定値</translation>
    </message>
    <message>
        <source>Checkpoint signal</source>
        <translation>チェックポイントシグナル</translation>
    </message>
    <message>
        <source>Each test is a privileged Job on its node.</source>
        <translation>各テストはノード上の特権 Job です。</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>名前空間</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>イメージ</translation>
    </message>
    <message>
        <source>Test tools</source>
        <translation>テストツール</translation>
    </message>
    <message>
        <source>Are in the image</source>
        <translation>イメージ内にある</translation>
    </message>
    <message>
        <source>Are on the node</source>
        <translation>ノード上にある</translation>
    </message>
    <message>
        <source>No scheduler yet. Without one, a cordon is only a hold here, and tests run over SSH.</source>
        <translation>スケジューラーはまだありません。ない場合、閉塞は本製品内の保留にとどまり、テストは SSH で実行します。</translation>
    </message>
    <message>
        <source>SSH and burn-in</source>
        <translation>SSH とバーンイン</translation>
    </message>
    <message>
        <source>Schedulers</source>
        <translation>スケジューラー</translation>
    </message>
    <message>
        <source>Judge a test log…</source>
        <translation>テストログを判定…</translation>
    </message>
    <message>
        <source>Run a command…</source>
        <translation>コマンドを実行…</translation>
    </message>
    <message>
        <source>A firmware update</source>
        <translation>ファームウェア更新</translation>
    </message>
    <message>
        <source>This store is a replica, and only its hub runs an engine.</source>
        <translation>このストアはレプリカで、エンジンを実行するのはハブだけです。</translation>
    </message>
    <message>
        <source>Choose another with --store.</source>
        <translation>--store で別のストアを選んでください。</translation>
    </message>
    <message>
        <source>Only the hub&apos;s engine does that.</source>
        <translation>それを行うのはハブのエンジンだけです。</translation>
    </message>
    <message>
        <source>The hub&apos;s passwords and keys stay on the hub.</source>
        <translation>ハブのパスワードと鍵はハブの外に出ません。</translation>
    </message>
    <message>
        <source>Use fleetctl on the hub&apos;s own machine.</source>
        <translation>ハブのマシン上で fleetctl を使ってください。</translation>
    </message>
    <message>
        <source>Work on a replica of this hub (or FLEET_HUB).</source>
        <translation>このハブのレプリカで作業します (または FLEET_HUB)。</translation>
    </message>
    <message>
        <source>Start a simulated hall and a hub, and open two consoles on it.</source>
        <translation>模擬ホールとハブを起動し、コンソールを 2 つ開きます。</translation>
    </message>
    <message>
        <source>The replica has been filled afresh from the hub.</source>
        <translation>レプリカをハブから再取得しました。</translation>
    </message>
    <message>
        <source>Queued for the hub.</source>
        <translation>ハブへのキューに入れました。</translation>
    </message>
    <message>
        <source>POLICY</source>
        <translation>ポリシー</translation>
    </message>
    <message>
        <source>SLA</source>
        <translation>SLA</translation>
    </message>
    <message>
        <source>SERVERS</source>
        <translation>サーバー</translation>
    </message>
    <message>
        <source>INCIDENTS</source>
        <translation>インシデント</translation>
    </message>
    <message>
        <source>CONTACT</source>
        <translation>連絡先</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (既定)</translation>
    </message>
    <message>
        <source>No tenants.</source>
        <translation>テナントはありません。</translation>
    </message>
    <message>
        <source>A tenant needs a name.</source>
        <translation>テナントには名前が必要です。</translation>
    </message>
    <message>
        <source>See &quot;fleetctl tenant list&quot;.</source>
        <translation>&quot;fleetctl tenant list&quot; を参照してください。</translation>
    </message>
    <message>
        <source>No server has the tenant &quot;%1&quot;. Check its spelling.</source>
        <translation>テナントが「%1」のサーバーはありません。つづりを確認してください。</translation>
    </message>
    <message>
        <source>The site&apos;s rules cannot be used. %1</source>
        <translation>サイトのルールを使用できません。%1</translation>
    </message>
    <message>
        <source>%1: the breaker tripped at %2</source>
        <translation>%1: ブレーカーが %2 に作動しました</translation>
    </message>
    <message>
        <source>%1: the breaker is closed, with %2 of %3 disruptions in %4</source>
        <translation>%1: ブレーカーは正常です。%4 内の中断は %2 / %3 件です</translation>
    </message>
    <message>
        <source>What automation may do to customers&apos; nodes, and how fast they are owed a repair</source>
        <translation>顧客のノードに自動化が行える操作と、修理の期限</translation>
    </message>
    <message>
        <source>List the tenants that have a record or a device</source>
        <translation>レコードまたはデバイスのあるテナントを一覧表示</translation>
    </message>
    <message>
        <source>Change a tenant. What is left out stays as it is</source>
        <translation>テナントを変更。省略した項目はそのまま</translation>
    </message>
    <message>
        <source>As its devices name it</source>
        <translation>デバイスに設定されている名前</translation>
    </message>
    <message>
        <source>From a fault until the node is back, such as 4h; or default</source>
        <translation>障害からノード復帰までの時間 (例: 4h)、または default</translation>
    </message>
    <message>
        <source>Whom to tell</source>
        <translation>通知先</translation>
    </message>
    <message>
        <source>The one switch for all that rules do</source>
        <translation>ルールの全動作を切り替える単一のスイッチ</translation>
    </message>
    <message>
        <source>Show the switch, the breakers, and whether anybody is watching</source>
        <translation>スイッチ、ブレーカー、監視の有無を表示</translation>
    </message>
    <message>
        <source>Start nothing that rules ask for. Faults are still found</source>
        <translation>ルールが要求するものを開始しない。障害の検出は継続</translation>
    </message>
    <message>
        <source>Let rules act again</source>
        <translation>ルールの動作を再開</translation>
    </message>
    <message>
        <source>Its holder, as the journal will name them</source>
        <translation>保持者 (ジャーナルに記録される名前)</translation>
    </message>
    <message>
        <source>A site&apos;s name; repeat it for more. With none, every site</source>
        <translation>サイト名 (複数は繰り返し指定)。省略時は全サイト</translation>
    </message>
    <message>
        <source>For the role tenant: which. The name, unless given</source>
        <translation>ロール tenant の場合の対象テナント (省略時は名前と同じ)</translation>
    </message>
    <message>
        <source>How long it lasts; 90d unless given</source>
        <translation>有効期間 (既定は 90d)</translation>
    </message>
    <message>
        <source>%1. Working from the replica. %2</source>
        <translation>%1。レプリカで作業しています。%2</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>
%1 available; %2 in repair, each with its finding.
</source>
        <translation>
利用可能 %1 台、修理中 %2 台 (それぞれ所見あり)。
</translation>
    </message>
    <message>
        <source>Watching the hall, and making one of its GPUs fail.</source>
        <translation>ホールを監視し、GPU の 1 基を故障させます。</translation>
    </message>
    <message>
        <source>With a display, &quot;fleet-console --demo&quot; shows all this in the window.</source>
        <translation>ディスプレイがあれば、&quot;fleet-console --demo&quot; でこれらをウィンドウに表示できます。</translation>
    </message>
    <message>
        <source>Enrol and burn in a rack of a simulated hall, and remedy a fault, in a throwaway store</source>
        <translation>使い捨てのストアで、模擬ホールのラックの登録とバーンイン、障害への対処を実行</translation>
    </message>
    <message>
        <source>Show a hub instead: a laptop goes offline, and a tenant asks Radar</source>
        <translation>代わりにハブを実演: ノート PC がオフラインになり、テナントが Radar に問い合わせる</translation>
    </message>
    <message>
        <source>FOUND</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>MATCHED</source>
        <translation>一致箇所</translation>
    </message>
    <message>
        <source>Find a node, rack, job, incident or action by anything that names it</source>
        <translation>ノード、ラック、ジョブ、インシデント、アクションを任意の識別情報で検索</translation>
    </message>
    <message>
        <source>A name, serial, asset tag, address, MAC, a part&apos;s UUID or serial, or an id</source>
        <translation>名前、シリアル、資産タグ、アドレス、MAC、部品の UUID やシリアル、または ID</translation>
    </message>
    <message>
        <source>This store has no hub.</source>
        <translation>このストアにハブはありません。</translation>
    </message>
    <message>
        <source>Give its address with --hub, or in FLEET_HUB.</source>
        <translation>--hub または FLEET_HUB でアドレスを指定してください。</translation>
    </message>
    <message>
        <source>%1, with the role %2, following: %3.</source>
        <translation>%1、ロール %2、対象: %3。</translation>
    </message>
    <message>
        <source>Actions sent: %1. Events received: %2.</source>
        <translation>送信したアクション: %1。受信したイベント: %2。</translation>
    </message>
    <message>
        <source>Token: </source>
        <translation>トークン: </translation>
    </message>
    <message>
        <source>Open %1, and enter the code %2.</source>
        <translation>%1 を開き、コード %2 を入力してください。</translation>
    </message>
    <message>
        <source>The hub has taken it.</source>
        <translation>ハブが受け付けました。</translation>
    </message>
    <message>
        <source>As in the list</source>
        <translation>一覧に表示されるもの</translation>
    </message>
    <message>
        <source>Send what is queued to the hub, and fetch what is new</source>
        <translation>キューの内容をハブに送信し、新着を取得</translation>
    </message>
    <message>
        <source>The link to the hub, and what the hub manages</source>
        <translation>ハブへの接続と、ハブの管理対象</translation>
    </message>
    <message>
        <source>Say whether it answers, who you are, and what is queued</source>
        <translation>応答の有無、自分の ID、キューの内容を表示</translation>
    </message>
    <message>
        <source>Sign in through a browser, and keep the token in this store</source>
        <translation>ブラウザーでサインインし、トークンをこのストアに保管</translation>
    </message>
    <message>
        <source>Read a token from the terminal or standard input instead</source>
        <translation>代わりにターミナルまたは標準入力からトークンを読み取る</translation>
    </message>
    <message>
        <source>End the token that this store keeps</source>
        <translation>このストアに保管しているトークンを失効</translation>
    </message>
    <message>
        <source>Fill the replica afresh, with these sites or with all</source>
        <translation>指定したサイトまたは全サイトでレプリカを再取得</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Every event, however long the journal is</source>
        <translation>ジャーナルの長さにかかわらず全イベント</translation>
    </message>
    <message>
        <source>List what has been opened in ticket systems</source>
        <translation>チケットシステムに起票したものを一覧表示</translation>
    </message>
    <message>
        <source>Windows of planned maintenance</source>
        <translation>計画メンテナンスの時間枠</translation>
    </message>
    <message>
        <source>List them, with their tenants&apos; answers</source>
        <translation>テナントの回答とともに一覧表示</translation>
    </message>
    <message>
        <source>Cancel one</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Who may do what</source>
        <translation>権限の管理</translation>
    </message>
    <message>
        <source>List the tokens</source>
        <translation>トークンを一覧表示</translation>
    </message>
    <message>
        <source>Make a token, and print it this once</source>
        <translation>トークンを作成し、今回限り表示</translation>
    </message>
    <message>
        <source>End a token at once</source>
        <translation>トークンを即時失効</translation>
    </message>
    <message>
        <source>Where events are sent</source>
        <translation>イベントの送信先</translation>
    </message>
    <message>
        <source>List the webhooks</source>
        <translation>Webhook を一覧表示</translation>
    </message>
    <message>
        <source>Send every event to an address, and print its signing secret this once</source>
        <translation>全イベントをアドレスに送信し、署名シークレットを今回限り表示</translation>
    </message>
    <message>
        <source>It must be on the hub&apos;s allow-list</source>
        <translation>ハブの許可リストにある必要があります</translation>
    </message>
    <message>
        <source>Remove one, with its dead letters</source>
        <translation>デッドレターとともに削除</translation>
    </message>
    <message>
        <source>List the deliveries that were given up</source>
        <translation>断念した配信を一覧表示</translation>
    </message>
    <message>
        <source>Try a dead letter again</source>
        <translation>デッドレターを再試行</translation>
    </message>
    <message>
        <source>SIMULATION: starting a hall and a hub on 127.0.0.1, with a NOC&apos;s replica and a laptop&apos;s.</source>
        <translation>シミュレーション: 127.0.0.1 でホールとハブを起動します。NOC とノート PC のレプリカも作成します。</translation>
    </message>
    <message>
        <source>The simulated hall has no two idle servers.</source>
        <translation>模擬ホールにアイドル状態のサーバーが 2 台ありません。</translation>
    </message>
    <message>
        <source>A fan rattles</source>
        <translation>ファンから異音</translation>
    </message>
    <message>
        <source>It hangs</source>
        <translation>ハングする</translation>
    </message>
    <message>
        <source>The laptop loses its network, cordons %1 and asks to power-cycle %2. It shows: %3.</source>
        <translation>ノート PC がネットワークから切れ、%1 を閉塞して %2 の電源再投入を要求します。表示: %3。</translation>
    </message>
    <message>
        <source>Meanwhile the NOC power-cycles %1.</source>
        <translation>その間に NOC が %1 の電源を再投入します。</translation>
    </message>
    <message>
        <source>The laptop comes back.
</source>
        <translation>ノート PC が復帰します。
</translation>
    </message>
    <message>
        <source>
The tenant Aurora Labs asks GET /radar/v1/capacity:
%1
With a display, &quot;fleet-console --demo-hub&quot; opens both consoles.</source>
        <translation>
テナント Aurora Labs が GET /radar/v1/capacity を要求します:
%1
ディスプレイがあれば、&quot;fleet-console --demo-hub&quot; で両方のコンソールを開けます。</translation>
    </message>
    <message>
        <source>%1 more on the shelf: see --shelved.</source>
        <translation>ほかに棚上げ中が %1 件あります。--shelved を参照してください。</translation>
    </message>
    <message>
        <source>Nobody is watching, so new faults are not found. Open a console, or start &quot;fleetctl run&quot;.</source>
        <translation>監視されていないため、新しい障害は検出されません。コンソールを開くか、&quot;fleetctl run&quot; を開始してください。</translation>
    </message>
    <message>
        <source>Say to whom.</source>
        <translation>割り当て先を指定してください。</translation>
    </message>
    <message>
        <source>Either name a user, or give --nobody.</source>
        <translation>ユーザーを指定するか、--nobody を付けてください。</translation>
    </message>
    <message>
        <source>The note is empty.</source>
        <translation>メモが空です。</translation>
    </message>
    <message>
        <source>Give its text, or --attach a file.</source>
        <translation>本文を指定するか、--attach でファイルを添付してください。</translation>
    </message>
    <message>
        <source>Taken off the shelf.</source>
        <translation>棚上げを解除しました。</translation>
    </message>
    <message>
        <source>The incident has moved on, so nothing was approved.</source>
        <translation>インシデントの状況が変わったため、何も承認していません。</translation>
    </message>
    <message>
        <source>Look at it again.</source>
        <translation>もう一度確認してください。</translation>
    </message>
    <message>
        <source>The incident has no evidence &quot;%1&quot;.</source>
        <translation>インシデントに証跡「%1」はありません。</translation>
    </message>
    <message>
        <source>See &quot;fleetctl incident evidence %1&quot;.</source>
        <translation>&quot;fleetctl incident evidence %1&quot; を参照してください。</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>BYTES</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>No evidence.</source>
        <translation>証跡はありません。</translation>
    </message>
    <message>
        <source>An incident&apos;s id, or its last six or more characters</source>
        <translation>インシデントの ID、またはその末尾 6 文字以上</translation>
    </message>
    <message>
        <source>The break-fix queue</source>
        <translation>障害対応キュー</translation>
    </message>
    <message>
        <source>List open incidents, worst first</source>
        <translation>未解決のインシデントを深刻な順に一覧表示</translation>
    </message>
    <message>
        <source>Those that are snoozed</source>
        <translation>スヌーズ中のもの</translation>
    </message>
    <message>
        <source>Those that have ended, newest first</source>
        <translation>終了したもの (新しい順)</translation>
    </message>
    <message>
        <source>Open, shelved and resolved</source>
        <translation>未解決、棚上げ中、解決済み</translation>
    </message>
    <message>
        <source>Words of a title, rule, part, node, rack, tenant or owner</source>
        <translation>タイトル、ルール、部品、ノード、ラック、テナント、担当者の語句</translation>
    </message>
    <message>
        <source>Show what was found, what was done, and what comes next</source>
        <translation>検出内容、実施内容、次の予定を表示</translation>
    </message>
    <message>
        <source>Say that you have seen it. The fault stays</source>
        <translation>確認済みにする。障害は残ります</translation>
    </message>
    <message>
        <source>Give it to a person</source>
        <translation>担当者に割り当て</translation>
    </message>
    <message>
        <source>A login</source>
        <translation>ログイン名</translation>
    </message>
    <message>
        <source>Take it from its assignee</source>
        <translation>担当者の割り当てを解除</translation>
    </message>
    <message>
        <source>Add to its timeline</source>
        <translation>タイムラインに追加</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>A text file to keep as evidence</source>
        <translation>証跡として保存するテキストファイル</translation>
    </message>
    <message>
        <source>Put it on the shelf for a time</source>
        <translation>一定時間棚上げ</translation>
    </message>
    <message>
        <source>Up to 7d; 0s takes it off the shelf</source>
        <translation>最大 7d。0s で棚上げを解除</translation>
    </message>
    <message>
        <source>Let its remedy go on</source>
        <translation>対処の続行を許可</translation>
    </message>
    <message>
        <source>End it by hand</source>
        <translation>手動で終了</translation>
    </message>
    <message>
        <source>List its evidence, or print one piece</source>
        <translation>証跡を一覧表示、または 1 件を出力</translation>
    </message>
    <message>
        <source>Show the rule, the readings and the guards behind an action</source>
        <translation>アクションの根拠となったルール、測定値、ガードを表示</translation>
    </message>
    <message>
        <source>SLA: %1</source>
        <translation>SLA: %1</translation>
    </message>
    <message>
        <source>They share: %1</source>
        <translation>共通点: %1</translation>
    </message>
    <message>
        <source>Part of %1: %2</source>
        <translation>%1 の一部: %2</translation>
    </message>
    <message>
        <source>SEVERITY</source>
        <translation>重大度</translation>
    </message>
    <message>
        <source>GPUS LOST</source>
        <translation>損失 GPU</translation>
    </message>
    <message>
        <source>STAGE</source>
        <translation>段階</translation>
    </message>
    <message>
        <source>OWNER</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>INCIDENT</source>
        <translation>インシデント</translation>
    </message>
    <message>
        <source>%1, shelved</source>
        <translation>%1 (棚上げ中)</translation>
    </message>
    <message>
        <source>No incidents.</source>
        <translation>インシデントはありません。</translation>
    </message>
    <message>
        <source>Rule %1, version %2</source>
        <translation>ルール %1、バージョン %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次: %1</translation>
    </message>
    <message>
        <source>Runbook: %1</source>
        <translation>手順書: %1</translation>
    </message>
    <message>
        <source>%1 (with evidence)</source>
        <translation>%1 (証跡あり)</translation>
    </message>
    <message>
        <source>The hub&apos;s URL (or FLEET_HUB), with its token in FLEET_TOKEN</source>
        <translation>ハブの URL (または FLEET_HUB)。トークンは FLEET_TOKEN に設定</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>MODE</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>REMEDY</source>
        <translation>対処</translation>
    </message>
    <message>
        <source>FROM</source>
        <translation>定義元</translation>
    </message>
    <message>
        <source>It can be used, and changes no built-in rule.</source>
        <translation>使用可能で、組み込みルールは変更しません。</translation>
    </message>
    <message>
        <source>There are no signals to rehearse on.</source>
        <translation>リハーサルに使えるシグナルがありません。</translation>
    </message>
    <message>
        <source>The rules would have found nothing.</source>
        <translation>ルールによる検出はなかったはずです。</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>HELD BACK BECAUSE</source>
        <translation>見送りの理由</translation>
    </message>
    <message>
        <source>Nothing would have been done.</source>
        <translation>何も実行されなかったはずです。</translation>
    </message>
    <message>
        <source>BEFORE</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>AFTER</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>The change alters nothing.</source>
        <translation>この変更による違いはありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of servers.</source>
        <translation>「%1」はサーバーの台数ではありません。</translation>
    </message>
    <message>
        <source>Give one such as 1000.</source>
        <translation>1000 のように指定してください。</translation>
    </message>
    <message>
        <source>No rule can read these, so they were passed over: %1.</source>
        <translation>どのルールも読み取れないため、次をスキップしました: %1。</translation>
    </message>
    <message>
        <source>Say which signals.</source>
        <translation>シグナルを指定してください。</translation>
    </message>
    <message>
        <source>Give either a file, or --last for what this store has recorded.</source>
        <translation>ファイルを指定するか、このストアの記録を使う --last を指定してください。</translation>
    </message>
    <message>
        <source>The health rules</source>
        <translation>健全性ルール</translation>
    </message>
    <message>
        <source>List the rules in force</source>
        <translation>有効なルールを一覧表示</translation>
    </message>
    <message>
        <source>Show a rule as YAML, with its runbook</source>
        <translation>ルールを手順書とともに YAML で表示</translation>
    </message>
    <message>
        <source>Check a file of rules, and list what it changes</source>
        <translation>ルールのファイルを検証し、変更点を一覧表示</translation>
    </message>
    <message>
        <source>Without one, the store&apos;s rules.yaml</source>
        <translation>省略時はストアの rules.yaml</translation>
    </message>
    <message>
        <source>Set how far a rule goes, in rules.yaml</source>
        <translation>ルールの動作範囲を rules.yaml に設定</translation>
    </message>
    <message>
        <source>Show what the rules would have done about recorded signals, touching nothing</source>
        <translation>記録済みシグナルに対するルールの動作を表示 (何も変更しません)</translation>
    </message>
    <message>
        <source>Signals in JSON Lines</source>
        <translation>JSON Lines 形式のシグナル</translation>
    </message>
    <message>
        <source>How many servers the file&apos;s fleet has</source>
        <translation>ファイルのフリートのサーバー台数</translation>
    </message>
    <message>
        <source>In place of a file: what this store has recorded in so long, such as 24h</source>
        <translation>ファイルの代わりに、このストアの指定期間の記録を使用 (例: 24h)</translation>
    </message>
    <message>
        <source>Use this store&apos;s rules and limits on the file, not the defaults</source>
        <translation>既定値ではなく、このストアのルールと上限をファイルに適用</translation>
    </message>
    <message>
        <source>A rules.yaml to try: also show what it would alter</source>
        <translation>試す rules.yaml。それによる違いも表示</translation>
    </message>
    <message>
        <source>Nothing has been recorded. See &quot;fleetctl telemetry test&quot;.</source>
        <translation>記録はありません。&quot;fleetctl telemetry test&quot; を参照してください。</translation>
    </message>
    <message>
        <source>SOURCE</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>HEARD</source>
        <translation>受信</translation>
    </message>
    <message>
        <source>READINGS</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>FAILURE</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>METRIC</source>
        <translation>メトリクス</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>値</translation>
    </message>
    <message>
        <source>AGE</source>
        <translation>経過</translation>
    </message>
    <message>
        <source>Name its nodes instead.</source>
        <translation>代わりにそのノードを指定してください。</translation>
    </message>
    <message>
        <source>LINE</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>LOWEST</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>HIGHEST</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>WORST</source>
        <translation>最悪</translation>
    </message>
    <message>
        <source>DRAW</source>
        <translation>消費電力</translation>
    </message>
    <message>
        <source>BUDGET</source>
        <translation>許容枠</translation>
    </message>
    <message>
        <source>MEASURED BY</source>
        <translation>測定元</translation>
    </message>
    <message>
        <source>JOB</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>USER</source>
        <translation>ユーザー</translation>
    </message>
    <message>
        <source>LAST SEEN</source>
        <translation>最終確認</translation>
    </message>
    <message>
        <source>No job &quot;%1&quot; had been seen by then.</source>
        <translation>その時点ではジョブ「%1」は確認されていません。</translation>
    </message>
    <message>
        <source>See &quot;fleetctl job list&quot;.</source>
        <translation>&quot;fleetctl job list&quot; を参照してください。</translation>
    </message>
    <message>
        <source>CLOCK</source>
        <translation>クロック</translation>
    </message>
    <message>
        <source>TEMPERATURE</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>POWER</source>
        <translation>電力</translation>
    </message>
    <message>
        <source>HELD DOWN BY</source>
        <translation>抑制要因</translation>
    </message>
    <message>
        <source>A moment: 02:10, 2026-03-01 02:10, or 10m for ten minutes ago</source>
        <translation>時点: 02:10、2026-03-01 02:10、または 10 分前なら 10m</translation>
    </message>
    <message>
        <source>Such as gpu-temperature; a wrong one lists them all</source>
        <translation>例: gpu-temperature。誤った名前を指定すると全件を表示</translation>
    </message>
    <message>
        <source>Signals from the fleet, and their history</source>
        <translation>フリートからのシグナルとその履歴</translation>
    </message>
    <message>
        <source>Read every server&apos;s metrics once, and say what is missing</source>
        <translation>全サーバーのメトリクスを 1 回読み取り、不足を表示</translation>
    </message>
    <message>
        <source>Show when each source was last heard</source>
        <translation>各ソースの最終受信時刻を表示</translation>
    </message>
    <message>
        <source>Show a device&apos;s newest readings</source>
        <translation>デバイスの最新の測定値を表示</translation>
    </message>
    <message>
        <source>Show a metric over time, for a GPU, nodes, a rack, a cluster or the fleet</source>
        <translation>GPU、ノード、ラック、クラスター、フリートのメトリクスの推移を表示</translation>
    </message>
    <message>
        <source>One GPU of the node, by its index</source>
        <translation>インデックスで指定したノードの GPU 1 基</translation>
    </message>
    <message>
        <source>A rack&apos;s name</source>
        <translation>ラック名</translation>
    </message>
    <message>
        <source>A cluster&apos;s name</source>
        <translation>クラスター名</translation>
    </message>
    <message>
        <source>How far back; 15m unless given</source>
        <translation>さかのぼる期間 (既定は 15m)</translation>
    </message>
    <message>
        <source>Rank the devices by a metric, worst first</source>
        <translation>メトリクスでデバイスを悪い順に表示</translation>
    </message>
    <message>
        <source>Show each rack&apos;s draw against its budget</source>
        <translation>各ラックの消費電力と許容枠を表示</translation>
    </message>
    <message>
        <source>The schedulers&apos; jobs, as they were recorded</source>
        <translation>記録されたスケジューラーのジョブ</translation>
    </message>
    <message>
        <source>List them, newest first</source>
        <translation>新しい順に一覧表示</translation>
    </message>
    <message>
        <source>Compare a job&apos;s GPUs, and name the one that holds it back</source>
        <translation>ジョブの GPU を比較し、遅延の原因を特定</translation>
    </message>
    <message>
        <source>Its id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>The hub&apos;s engine is off, or its store or settings cannot be read.</source>
        <translation>ハブのエンジンが停止しているか、ストアまたは設定を読み取れません。</translation>
    </message>
    <message>
        <source>See the hub&apos;s log.</source>
        <translation>ハブのログを参照してください。</translation>
    </message>
    <message>
        <source>&quot;sites&quot; is not a list.</source>
        <translation>&quot;sites&quot; がリストではありません。</translation>
    </message>
    <message>
        <source>Give a list of names, or leave it out.</source>
        <translation>名前のリストを指定するか、省略してください。</translation>
    </message>
    <message>
        <source>That is more than the hub sends at once.</source>
        <translation>ハブが一度に送信できる量を超えています。</translation>
    </message>
    <message>
        <source>Choose fewer nodes or a shorter time.</source>
        <translation>ノードを減らすか、期間を短くしてください。</translation>
    </message>
    <message>
        <source>The hub has no scheduler &quot;%1&quot;.</source>
        <translation>ハブにスケジューラー「%1」はありません。</translation>
    </message>
    <message>
        <source>Save it first.</source>
        <translation>先に保存してください。</translation>
    </message>
    <message>
        <source>Radar is for tenants&apos; tokens.</source>
        <translation>Radar はテナントのトークン用です。</translation>
    </message>
    <message>
        <source>Use the routes under /v1.</source>
        <translation>/v1 以下のルートを使ってください。</translation>
    </message>
    <message>
        <source>A tenant&apos;s token opens only Radar.</source>
        <translation>テナントのトークンで使えるのは Radar だけです。</translation>
    </message>
    <message>
        <source>Use the routes under /radar/v1.</source>
        <translation>/radar/v1 以下のルートを使ってください。</translation>
    </message>
    <message>
        <source>Ask somebody with that role, or have an admin change yours.</source>
        <translation>そのロールを持つ人に依頼するか、管理者にロールを変更してもらってください。</translation>
    </message>
    <message>
        <source>This bears on every site, and the token has only: %1.</source>
        <translation>これは全サイトに関わりますが、トークンの対象は次のみです: %1。</translation>
    </message>
    <message>
        <source>Ask somebody whose token has every site.</source>
        <translation>全サイトを対象とするトークンを持つ人に依頼してください。</translation>
    </message>
    <message>
        <source>The hub cannot answer just now.</source>
        <translation>ハブは現在応答できません。</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>後で再試行してください。</translation>
    </message>
    <message>
        <source>The token is missing, unknown, expired or revoked.</source>
        <translation>トークンがないか、不明、期限切れ、または失効しています。</translation>
    </message>
    <message>
        <source>Sign in again, or ask the hub&apos;s admin for a token.</source>
        <translation>サインインし直すか、ハブの管理者にトークンを依頼してください。</translation>
    </message>
    <message>
        <source>There is no such route.</source>
        <translation>そのようなルートはありません。</translation>
    </message>
    <message>
        <source>See /v1/openapi.yaml.</source>
        <translation>/v1/openapi.yaml を参照してください。</translation>
    </message>
    <message>
        <source>The route does not take that method.</source>
        <translation>このルートはそのメソッドを受け付けません。</translation>
    </message>
    <message>
        <source>The request is not HTTP that the hub can read.</source>
        <translation>ハブが解釈できる HTTP 要求ではありません。</translation>
    </message>
    <message>
        <source>Keep its head under 16 KiB.</source>
        <translation>ヘッダー部を 16 KiB 未満にしてください。</translation>
    </message>
    <message>
        <source>The request&apos;s body is too large.</source>
        <translation>要求の本文が大きすぎます。</translation>
    </message>
    <message>
        <source>Send less at a time.</source>
        <translation>1 回の送信量を減らしてください。</translation>
    </message>
    <message>
        <source>There are too many requests or connections.</source>
        <translation>要求または接続が多すぎます。</translation>
    </message>
    <message>
        <source>Wait a second, and retry.</source>
        <translation>少し待ってから再試行してください。</translation>
    </message>
    <message>
        <source>A request with this idempotency key is being handled.</source>
        <translation>この冪等キーの要求は処理中です。</translation>
    </message>
    <message>
        <source>Retry in a moment.</source>
        <translation>しばらくしてから再試行してください。</translation>
    </message>
    <message>
        <source>This idempotency key was used for another request.</source>
        <translation>この冪等キーは別の要求に使用済みです。</translation>
    </message>
    <message>
        <source>Use a new key.</source>
        <translation>新しいキーを使ってください。</translation>
    </message>
    <message>
        <source>This was done before, and its secret is shown only once.</source>
        <translation>すでに実行済みで、シークレットは 1 回しか表示されません。</translation>
    </message>
    <message>
        <source>Remove what it made, and make another.</source>
        <translation>作成されたものを削除して、作り直してください。</translation>
    </message>
    <message>
        <source>%1 is not empty, or cannot be made.</source>
        <translation>%1 が空でないか、作成できません。</translation>
    </message>
    <message>
        <source>Name a new folder, or move that one aside.</source>
        <translation>新しいフォルダーを指定するか、そのフォルダーを退避してください。</translation>
    </message>
    <message>
        <source>%1 cannot be copied to %2.</source>
        <translation>%1 を %2 にコピーできません。</translation>
    </message>
    <message>
        <source>Check the disk and its permissions.</source>
        <translation>ディスクと権限を確認してください。</translation>
    </message>
    <message>
        <source>There is no store in %1.</source>
        <translation>%1 にストアはありません。</translation>
    </message>
    <message>
        <source>Name it with --store.</source>
        <translation>--store で指定してください。</translation>
    </message>
    <message>
        <source>%1 is not a finished backup.</source>
        <translation>%1 は完了したバックアップではありません。</translation>
    </message>
    <message>
        <source>Name a folder that &quot;fleet-hub backup&quot; made.</source>
        <translation>&quot;fleet-hub backup&quot; で作成したフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Empty %1, and restore an older backup.</source>
        <translation>%1 を空にして、より古いバックアップを復元してください。</translation>
    </message>
    <message>
        <source>Its address is no longer on the hub&apos;s allow-list.</source>
        <translation>アドレスがハブの許可リストから外れています。</translation>
    </message>
    <message>
        <source>Its signing secret cannot be read.</source>
        <translation>署名シークレットを読み取れません。</translation>
    </message>
    <message>
        <source>It answered %1.</source>
        <translation>応答は %1 でした。</translation>
    </message>
    <message>
        <source>The body needs a &quot;kind&quot; of action, and 1 to 10,000 &quot;nodes&quot;.</source>
        <translation>本文にはアクションの &quot;kind&quot; と、1～10,000 件の &quot;nodes&quot; が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one node of this token&apos;s sites.</source>
        <translation>「%1」では、このトークンのサイトのノードを 1 台に特定できません。</translation>
    </message>
    <message>
        <source>Give its id.</source>
        <translation>ID を指定してください。</translation>
    </message>
    <message>
        <source>%1 is a replica of another hub.</source>
        <translation>%1 は別のハブのレプリカです。</translation>
    </message>
    <message>
        <source>checkpoints.json is signed with another key.</source>
        <translation>checkpoints.json は別の鍵で署名されています。</translation>
    </message>
    <message>
        <source>The journal is not the one that this hub signed. %1</source>
        <translation>ジャーナルがこのハブの署名したものと異なります。%1</translation>
    </message>
    <message>
        <source>Keep this folder as evidence, and restore a backup with &quot;fleet-hub restore&quot;.</source>
        <translation>このフォルダーを証跡として残し、&quot;fleet-hub restore&quot; でバックアップを復元してください。</translation>
    </message>
    <message>
        <source>Stop it, and start the hub again.</source>
        <translation>停止してから、ハブを起動し直してください。</translation>
    </message>
    <message>
        <source>The hub was restored or moved, and may not know all that has been done.</source>
        <translation>ハブは復元または移動されており、実施済みの内容をすべて把握していない可能性があります。</translation>
    </message>
    <message>
        <source>The hub&apos;s store has been moved, so its engine is off.</source>
        <translation>ハブのストアが移動されたため、エンジンは停止しています。</translation>
    </message>
    <message>
        <source>Its admin confirms it with &quot;fleetctl store confirm&quot;.</source>
        <translation>管理者が &quot;fleetctl store confirm&quot; で確定します。</translation>
    </message>
    <message>
        <source>Serving %1 on port %2.</source>
        <translation>%1 をポート %2 で提供しています。</translation>
    </message>
    <message>
        <source>No token has that id or name.</source>
        <translation>その ID または名前のトークンはありません。</translation>
    </message>
    <message>
        <source>See &quot;fleet-hub token list&quot;.</source>
        <translation>&quot;fleet-hub token list&quot; を参照してください。</translation>
    </message>
    <message>
        <source>The backup is in %1. Guard it as you do the store: it holds its keys.</source>
        <translation>バックアップは %1 にあります。鍵を含むため、ストアと同様に保護してください。</translation>
    </message>
    <message>
        <source>Restored. Tokens that were revoked since the backup work again: revoke them before you start the hub.</source>
        <translation>復元しました。バックアップ以降に失効させたトークンが再び有効になっています。ハブを起動する前に失効させてください。</translation>
    </message>
    <message>
        <source>The hub now has: %1. Copy what they need from their site.yaml into the hub&apos;s.</source>
        <translation>ハブに次が加わりました: %1。必要な設定を、その site.yaml からハブの site.yaml にコピーしてください。</translation>
    </message>
    <message>
        <source>The central API of Fleet Console. With no command, it serves.</source>
        <translation>Fleet Console の中央 API です。コマンドなしではサーバーとして動作します。</translation>
    </message>
    <message>
        <source>ADDRESS:PORT; 127.0.0.1:8470 unless given</source>
        <translation>ADDRESS:PORT (既定は 127.0.0.1:8470)</translation>
    </message>
    <message>
        <source>A PEM file. It is needed on any address but loopback</source>
        <translation>PEM ファイル。ループバック以外のアドレスでは必須</translation>
    </message>
    <message>
        <source>The PEM file of its key</source>
        <translation>その鍵の PEM ファイル</translation>
    </message>
    <message>
        <source>Stop when standard input is closed</source>
        <translation>標準入力が閉じたら停止</translation>
    </message>
    <message>
        <source>Run the engine, and serve consoles and tenants</source>
        <translation>エンジンを実行し、コンソールとテナントにサービスを提供</translation>
    </message>
    <message>
        <source>Its id, or a name for all of theirs</source>
        <translation>ID、または名前 (その保持者の全トークン)</translation>
    </message>
    <message>
        <source>Copy the store, even while it is served</source>
        <translation>ストアをコピー (提供中でも可)</translation>
    </message>
    <message>
        <source>A new folder</source>
        <translation>新しいフォルダー</translation>
    </message>
    <message>
        <source>Make a store of a backup</source>
        <translation>バックアップからストアを作成</translation>
    </message>
    <message>
        <source>The backup&apos;s folder</source>
        <translation>バックアップのフォルダー</translation>
    </message>
    <message>
        <source>Take over a standalone store&apos;s sites, with their history</source>
        <translation>スタンドアロンのストアのサイトを履歴ごと移管</translation>
    </message>
    <message>
        <source>That store&apos;s folder</source>
        <translation>そのストアのフォルダー</translation>
    </message>
    <message>
        <source>That store has no site.</source>
        <translation>そのストアにサイトはありません。</translation>
    </message>
    <message>
        <source>Name the standalone store with --from.</source>
        <translation>--from でスタンドアロンのストアを指定してください。</translation>
    </message>
    <message>
        <source>That store has actions that have not ended.</source>
        <translation>そのストアに未終了のアクションがあります。</translation>
    </message>
    <message>
        <source>Let them finish or cancel them there.</source>
        <translation>そちらで終了を待つか、キャンセルしてください。</translation>
    </message>
    <message>
        <source>The hub already has a site &quot;%1&quot;.</source>
        <translation>ハブにはすでにサイト「%1」があります。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>An engine is running on one of the two stores.</source>
        <translation>2 つのストアの一方でエンジンが動作しています。</translation>
    </message>
    <message>
        <source>Stop the hub and the console, and retry.</source>
        <translation>ハブとコンソールを停止して再試行してください。</translation>
    </message>
    <message>
        <source>That store is a replica of a hub.</source>
        <translation>そのストアはハブのレプリカです。</translation>
    </message>
    <message>
        <source>The hub became its authority.</source>
        <translation>ハブが正本になりました。</translation>
    </message>
    <message>
        <source>&quot;last&quot; is too long.</source>
        <translation>&quot;last&quot; が長すぎます。</translation>
    </message>
    <message>
        <source>Give at most %1.</source>
        <translation>%1 以下を指定してください。</translation>
    </message>
    <message>
        <source>There is no such metric.</source>
        <translation>そのようなメトリクスはありません。</translation>
    </message>
    <message>
        <source>The body needs a &quot;kind&quot; of fault or repair, and a &quot;description&quot; of up to 2,000 characters.</source>
        <translation>本文には fault または repair の &quot;kind&quot; と、2,000 文字以内の &quot;description&quot; が必要です。</translation>
    </message>
    <message>
        <source>The cursor is not one that the hub gave.</source>
        <translation>ハブが発行したカーソルではありません。</translation>
    </message>
    <message>
        <source>Start again without it.</source>
        <translation>カーソルなしでやり直してください。</translation>
    </message>
    <message>
        <source>The body is not a JSON object (%1).</source>
        <translation>本文が JSON オブジェクトではありません (%1)。</translation>
    </message>
    <message>
        <source>The limit is out of range.</source>
        <translation>limit が範囲外です。</translation>
    </message>
    <message>
        <source>Give one from 1 to 1000.</source>
        <translation>1 から 1000 の値を指定してください。</translation>
    </message>
    <message>
        <source>There is nothing with that id for this token.</source>
        <translation>このトークンでは、その ID に該当するものはありません。</translation>
    </message>
    <message>
        <source>Take the id from a list.</source>
        <translation>一覧から ID を取得してください。</translation>
    </message>
    <message>
        <source>Another program runs the engine of %1.</source>
        <translation>別のプログラムが %1 のエンジンを実行しています。</translation>
    </message>
    <message>
        <source>Close that hub, console or &quot;fleetctl run&quot; first.</source>
        <translation>先にそのハブ、コンソール、または &quot;fleetctl run&quot; を終了してください。</translation>
    </message>
    <message>
        <source>This store was made on another machine or at another path, so its engine is off. If the original is out of use, run &quot;fleetctl store confirm&quot; on it.</source>
        <translation>このストアは別のマシンまたは別のパスで作成されたため、エンジンは停止しています。元のストアが使われていなければ、このストアで &quot;fleetctl store confirm&quot; を実行してください。</translation>
    </message>
    <message>
        <source>The hub&apos;s journal is not the one that this cursor is of.</source>
        <translation>ハブのジャーナルは、このカーソルのものと異なります。</translation>
    </message>
    <message>
        <source>Start again from a snapshot.</source>
        <translation>スナップショットからやり直してください。</translation>
    </message>
    <message>
        <source>An intent has no UUID, or is of a kind that this hub does not know.</source>
        <translation>UUID がない、またはこのハブが認識できない種類の要求があります。</translation>
    </message>
    <message>
        <source>Cancel it, or upgrade the hub.</source>
        <translation>キャンセルするか、ハブをアップグレードしてください。</translation>
    </message>
    <message>
        <source>The sender is out of step with the hub&apos;s journal or its clock.</source>
        <translation>送信元がハブのジャーナルまたは時計とずれています。</translation>
    </message>
    <message>
        <source>Sync, and send again.</source>
        <translation>同期してから再送信してください。</translation>
    </message>
    <message>
        <source>The body has no &quot;text&quot;.</source>
        <translation>本文に &quot;text&quot; がありません。</translation>
    </message>
    <message>
        <source>This changes SSH, or where one of the hub&apos;s secrets is sent.</source>
        <translation>これは SSH、またはハブのシークレットの送信先を変更します。</translation>
    </message>
    <message>
        <source>Make that change in site.yaml on the hub&apos;s own machine.</source>
        <translation>この変更はハブのマシン上の site.yaml で行ってください。</translation>
    </message>
    <message>
        <source>The role %1 may not set that password.</source>
        <translation>ロール %1 ではそのパスワードを設定できません。</translation>
    </message>
    <message>
        <source>Ask an admin.</source>
        <translation>管理者に依頼してください。</translation>
    </message>
    <message>
        <source>Resolved. %1</source>
        <translation>解決しました。%1</translation>
    </message>
    <message>
        <source>It has passed its tests, and is online.</source>
        <translation>テストに合格し、オンラインです。</translation>
    </message>
    <message>
        <source>It has been retired.</source>
        <translation>廃棄されました。</translation>
    </message>
    <message>
        <source>Ticket %1 is open.</source>
        <translation>チケット %1 は対応中です。</translation>
    </message>
    <message>
        <source>Ticket %1 was closed.</source>
        <translation>チケット %1 はクローズされました。</translation>
    </message>
    <message>
        <source>The &quot;url&quot; is not on the hub&apos;s allow-list.</source>
        <translation>&quot;url&quot; がハブの許可リストにありません。</translation>
    </message>
    <message>
        <source>Its admin adds it under webhooks.allow in hub.yaml.</source>
        <translation>管理者が hub.yaml の webhooks.allow に追加します。</translation>
    </message>
    <message>
        <source>A tenant may have %1 webhooks.</source>
        <translation>テナントが持てる Webhook は %1 件までです。</translation>
    </message>
    <message>
        <source>Remove one first.</source>
        <translation>先に 1 件削除してください。</translation>
    </message>
    <message>
        <source>Double-bit ECC error</source>
        <translation>ダブルビット ECC エラー</translation>
    </message>
    <message>
        <source>Rising single-bit errors</source>
        <translation>シングルビットエラーの増加</translation>
    </message>
    <message>
        <source>Row remap failure</source>
        <translation>行リマップ失敗</translation>
    </message>
    <message>
        <source>GPU off the bus (Xid 79)</source>
        <translation>GPU のバス脱落 (Xid 79)</translation>
    </message>
    <message>
        <source>Uncontained memory error (Xid 95)</source>
        <translation>封じ込め不可のメモリエラー (Xid 95)</translation>
    </message>
    <message>
        <source>A job&apos;s own fault (Xid 13)</source>
        <translation>ジョブ自体の障害 (Xid 13)</translation>
    </message>
    <message>
        <source>PCIe lanes lost</source>
        <translation>PCIe レーン喪失</translation>
    </message>
    <message>
        <source>Thermal throttling</source>
        <translation>サーマルスロットリング</translation>
    </message>
    <message>
        <source>A straggling GPU</source>
        <translation>低速な GPU</translation>
    </message>
    <message>
        <source>Power brake</source>
        <translation>パワーブレーキ</translation>
    </message>
    <message>
        <source>NVLink errors</source>
        <translation>NVLink エラー</translation>
    </message>
    <message>
        <source>InfiniBand link flap</source>
        <translation>InfiniBand リンクフラップ</translation>
    </message>
    <message>
        <source>Dimming optic</source>
        <translation>光モジュールの減光</translation>
    </message>
    <message>
        <source>Uncorrectable DIMM error</source>
        <translation>訂正不能な DIMM エラー</translation>
    </message>
    <message>
        <source>Machine check</source>
        <translation>マシンチェック</translation>
    </message>
    <message>
        <source>Failing drive</source>
        <translation>ドライブの故障兆候</translation>
    </message>
    <message>
        <source>GPU exporter stops</source>
        <translation>GPU エクスポーター停止</translation>
    </message>
    <message>
        <source>GPU exporter freezes</source>
        <translation>GPU エクスポーターのフリーズ</translation>
    </message>
    <message>
        <source>Node hangs</source>
        <translation>ノードのハング</translation>
    </message>
    <message>
        <source>Fan or pump failure</source>
        <translation>ファンまたはポンプの故障</translation>
    </message>
    <message>
        <source>Power supply failure</source>
        <translation>電源ユニットの故障</translation>
    </message>
    <message>
        <source>Coolant leak</source>
        <translation>冷却液の漏液</translation>
    </message>
    <message>
        <source>Leak sensor stops</source>
        <translation>漏液センサー停止</translation>
    </message>
    <message>
        <source>A simulated hall of GPU servers on 127.0.0.1, with Redfish, SSH, Slurm and exporters.</source>
        <translation>Redfish、SSH、Slurm、エクスポーターを備えた、127.0.0.1 上の GPU サーバーの模擬ホールです。</translation>
    </message>
    <message>
        <source>Give a server in service a fault this often, such as 45s</source>
        <translation>この間隔で稼働中のサーバーに障害を発生 (例: 45s)</translation>
    </message>
    <message>
        <source>Put a cooling unit in the NVL72 rack</source>
        <translation>NVL72 ラックに冷却ユニットを設置</translation>
    </message>
    <message>
        <source>The hall has no device &quot;%1&quot;.</source>
        <translation>ホールにデバイス「%1」はありません。</translation>
    </message>
    <message>
        <source>See inventory.csv.</source>
        <translation>inventory.csv を参照してください。</translation>
    </message>
    <message>
        <source>%1 has no such part for &quot;%2&quot;.</source>
        <translation>%1 には「%2」の対象となる部品がありません。</translation>
    </message>
    <message>
        <source>Choose another device.</source>
        <translation>別のデバイスを選んでください。</translation>
    </message>
    <message>
        <source>No device in service can have &quot;%1&quot; just now.</source>
        <translation>現在「%1」を発生させられる稼働中のデバイスはありません。</translation>
    </message>
    <message>
        <source>Name one.</source>
        <translation>1 台指定してください。</translation>
    </message>
    <message>
        <source>%1 is well again.</source>
        <translation>%1 は正常に戻りました。</translation>
    </message>
    <message>
        <source>There is no such request, fault, cure or device.</source>
        <translation>そのような要求、障害、回復方法、デバイスはありません。</translation>
    </message>
    <message>
        <source>See docs/simulator.md.</source>
        <translation>docs/simulator.md を参照してください。</translation>
    </message>
    <message>
        <source>%1 now has this fault: %2.</source>
        <translation>%1 に次の障害を発生させました: %2。</translation>
    </message>
    <message>
        <source>The hub cannot be asked.</source>
        <translation>ハブに問い合わせできません。</translation>
    </message>
    <message>
        <source>The network has been cut.</source>
        <translation>ネットワークが切断されました。</translation>
    </message>
    <message>
        <source>%1 has a fleet of its own, so it cannot be a hub&apos;s replica.</source>
        <translation>%1 には独自のフリートがあるため、ハブのレプリカにはできません。</translation>
    </message>
    <message>
        <source>Choose another with --store. To bring this one under the hub, see &quot;fleet-hub move-in&quot;.</source>
        <translation>--store で別のストアを選んでください。このストアをハブに移すには &quot;fleet-hub move-in&quot; を参照してください。</translation>
    </message>
    <message>
        <source>That is not a hub&apos;s address.</source>
        <translation>ハブのアドレスではありません。</translation>
    </message>
    <message>
        <source>Write https://HOST:PORT. Plain http is for this machine only.</source>
        <translation>https://HOST:PORT と書いてください。平文の http はこのマシン内でのみ使えます。</translation>
    </message>
    <message>
        <source>Give its authority&apos;s file in FLEET_HUB_CA, or that fingerprint in FLEET_HUB_FINGERPRINT.</source>
        <translation>認証局のファイルを FLEET_HUB_CA に、またはそのフィンガープリントを FLEET_HUB_FINGERPRINT に指定してください。</translation>
    </message>
    <message>
        <source>The token is forgotten here, and the hub could not be told.</source>
        <translation>トークンはこちらで削除しましたが、ハブには通知できませんでした。</translation>
    </message>
    <message>
        <source>Have its admin revoke it.</source>
        <translation>管理者に失効を依頼してください。</translation>
    </message>
    <message>
        <source>The hub offers you no site &quot;%1&quot;.</source>
        <translation>ハブに利用可能なサイト「%1」はありません。</translation>
    </message>
    <message>
        <source>Use any of: %1.</source>
        <translation>次から選んでください: %1。</translation>
    </message>
    <message>
        <source>Have the hub&apos;s admin check oidc in hub.yaml.</source>
        <translation>ハブの管理者に hub.yaml の oidc の確認を依頼してください。</translation>
    </message>
    <message>
        <source>This hub has no single sign-on.</source>
        <translation>このハブにシングルサインオンはありません。</translation>
    </message>
    <message>
        <source>Ask its admin for a token.</source>
        <translation>管理者にトークンを依頼してください。</translation>
    </message>
    <message>
        <source>%1 names another issuer, or has no usable %2.</source>
        <translation>%1 は別の発行者を示しているか、使用可能な %2 がありません。</translation>
    </message>
    <message>
        <source>The provider did not start a sign-in (%1).</source>
        <translation>プロバイダーがサインインを開始しませんでした (%1)。</translation>
    </message>
    <message>
        <source>The sign-in did not succeed (%1).</source>
        <translation>サインインに失敗しました (%1)。</translation>
    </message>
    <message>
        <source>Start it again.</source>
        <translation>やり直してください。</translation>
    </message>
    <message>
        <source>The provider&apos;s token is not for this hub, or has expired.</source>
        <translation>プロバイダーのトークンがこのハブ用でないか、期限切れです。</translation>
    </message>
    <message>
        <source>None of your groups has a role on this hub.</source>
        <translation>所属するどのグループにも、このハブのロールがありません。</translation>
    </message>
    <message>
        <source>Ask its admin.</source>
        <translation>管理者に問い合わせてください。</translation>
    </message>
    <message>
        <source>What the hub sent is not what it has signed, so none of it was kept.</source>
        <translation>ハブが送信した内容が署名と一致しないため、すべて破棄しました。</translation>
    </message>
    <message>
        <source>Have its admin run &quot;fleetctl journal verify&quot; there.</source>
        <translation>管理者にハブでの &quot;fleetctl journal verify&quot; の実行を依頼してください。</translation>
    </message>
    <message>
        <source>%1 does not answer as a hub does.</source>
        <translation>%1 の応答はハブのものではありません。</translation>
    </message>
    <message>
        <source>Check the address, and any proxy or sign-in page on the way.</source>
        <translation>アドレスと、経路上のプロキシやサインインページを確認してください。</translation>
    </message>
    <message>
        <source>%1 is not the hub that this store is a replica of.</source>
        <translation>%1 は、このストアのレプリカ元のハブではありません。</translation>
    </message>
    <message>
        <source>Give each hub a store of its own, with --store.</source>
        <translation>--store でハブごとに別のストアを指定してください。</translation>
    </message>
    <message>
        <source>The hub&apos;s address answered with the HTTP status %1.</source>
        <translation>ハブのアドレスが HTTP ステータス %1 を返しました。</translation>
    </message>
    <message>
        <source>Check the address, and that the hub is running.</source>
        <translation>アドレスと、ハブが稼働中かを確認してください。</translation>
    </message>
    <message>
        <source>The hub&apos;s events do not continue this store&apos;s journal.</source>
        <translation>ハブのイベントが、このストアのジャーナルの続きになっていません。</translation>
    </message>
    <message>
        <source>Run &quot;fleetctl journal verify&quot; here and on the hub. &quot;fleetctl hub follow&quot; fills this store afresh.</source>
        <translation>こちらとハブで &quot;fleetctl journal verify&quot; を実行してください。&quot;fleetctl hub follow&quot; でこのストアを再取得できます。</translation>
    </message>
    <message>
        <source>Stop the engine and remove the folder %1. It holds only recent telemetry.</source>
        <translation>エンジンを停止し、フォルダー %1 を削除してください。含まれるのは最近のテレメトリだけです。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created.</source>
        <translation>フォルダー %1 を作成できません。</translation>
    </message>
    <message>
        <source>Give its authority as ca_file in hub.yaml.</source>
        <translation>hub.yaml の ca_file に認証局を指定してください。</translation>
    </message>
    <message>
        <source>Give its ca_file, or its fingerprint, in site.yaml.</source>
        <translation>site.yaml で ca_file または fingerprint を指定してください。</translation>
    </message>
    <message>
        <source>It may have taken effect. Look there before asking again.</source>
        <translation>反映されている可能性があります。再要求する前に相手側を確認してください。</translation>
    </message>
    <message>
        <source>%1 already has a token with the role %2.</source>
        <translation>%1 にはすでにロール %2 のトークンがあります。</translation>
    </message>
    <message>
        <source>A name has one role. Revoke that token, or choose another name.</source>
        <translation>1 つの名前にロールは 1 つです。そのトークンを失効させるか、別の名前を選んでください。</translation>
    </message>
    <message>
        <source>%1 answered %2. %3</source>
        <translation>%1 の応答は %2 でした。%3</translation>
    </message>
    <message>
        <source>Check its entry in hub.yaml, and the account&apos;s rights.</source>
        <translation>hub.yaml の該当項目と、アカウントの権限を確認してください。</translation>
    </message>
    <message>
        <source>%1 did not say which ticket it is.</source>
        <translation>%1 がチケットの識別子を返しませんでした。</translation>
    </message>
    <message>
        <source>%1 has no transition to a status that is done.</source>
        <translation>%1 には完了ステータスへの遷移がありません。</translation>
    </message>
    <message>
        <source>Give the account that right, or close it by hand.</source>
        <translation>アカウントにその権限を付与するか、手動でクローズしてください。</translation>
    </message>
    <message>
        <source>Anybody on the network could raise alerts.</source>
        <translation>ネットワーク上の誰でもアラートを発生させられます。</translation>
    </message>
    <message>
        <source>Set telemetry.alerts_token.</source>
        <translation>telemetry.alerts_token を設定してください。</translation>
    </message>
    <message>
        <source>Choose another address or port under telemetry.</source>
        <translation>telemetry で別のアドレスまたはポートを選んでください。</translation>
    </message>
    <message>
        <source>Nothing can be received on %1: %2</source>
        <translation>%1 で受信できません: %2</translation>
    </message>
    <message>
        <source>The page at %1 is larger than %2 MiB.</source>
        <translation>%1 のページが %2 MiB を超えています。</translation>
    </message>
    <message>
        <source>%1 answers with the status %2.</source>
        <translation>%1 がステータス %2 を返しています。</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2).</source>
        <translation>%1 を読み取れません (%2)。</translation>
    </message>
    <message>
        <source>Prometheus is on plain HTTP, so its token was not sent.</source>
        <translation>Prometheus は平文の HTTP のため、トークンを送信していません。</translation>
    </message>
    <message>
        <source>%1 refused the query, with the status %2.</source>
        <translation>%1 がステータス %2 でクエリを拒否しました。</translation>
    </message>
    <message>
        <source>Check token, user and tenant under telemetry.prometheus.</source>
        <translation>telemetry.prometheus の token、user、tenant を確認してください。</translation>
    </message>
    <message>
        <source>%1 could not run the query (%2).</source>
        <translation>%1 がクエリを実行できませんでした (%2)。</translation>
    </message>
    <message>
        <source>Check telemetry.prometheus.selector, and the server&apos;s limits.</source>
        <translation>telemetry.prometheus.selector とサーバーの制限を確認してください。</translation>
    </message>
    <message>
        <source>%1 did not answer as Prometheus does (status %2).</source>
        <translation>%1 の応答は Prometheus のものではありません (ステータス %2)。</translation>
    </message>
    <message>
        <source>Check telemetry.prometheus.url. Mimir&apos;s ends in /prometheus.</source>
        <translation>telemetry.prometheus.url を確認してください。Mimir の場合は /prometheus で終わります。</translation>
    </message>
    <message>
        <source>Prometheus: %1</source>
        <translation>Prometheus: %1</translation>
    </message>
    <message>
        <source>It answers, but has stopped scraping.</source>
        <translation>応答はありますが、スクレイプが止まっています。</translation>
    </message>
    <message>
        <source>Check its targets, and that telemetry.interval is no shorter than its own.</source>
        <translation>ターゲットと、telemetry.interval が Prometheus の間隔より短くないことを確認してください。</translation>
    </message>
    <message>
        <source>Prometheus has no new sample of it.</source>
        <translation>Prometheus に新しいサンプルがありません。</translation>
    </message>
    <message>
        <source>Give it in PEM.</source>
        <translation>PEM で指定してください。</translation>
    </message>
    <message>
        <source>%1 holds no key for that certificate.</source>
        <translation>%1 にその証明書の鍵がありません。</translation>
    </message>
    <message>
        <source>Give an RSA or EC key in PEM, without a passphrase.</source>
        <translation>パスフレーズなしの RSA 鍵または EC 鍵を PEM で指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no address to listen on.</source>
        <translation>「%1」は待ち受けアドレスではありません。</translation>
    </message>
    <message>
        <source>Write ADDRESS:PORT, such as 127.0.0.1:8470.</source>
        <translation>127.0.0.1:8470 のように ADDRESS:PORT と書いてください。</translation>
    </message>
    <message>
        <source>Tokens would cross the network in the clear.</source>
        <translation>トークンが平文でネットワークを流れてしまいます。</translation>
    </message>
    <message>
        <source>Give --tls-certificate and --tls-key, or listen on 127.0.0.1.</source>
        <translation>--tls-certificate と --tls-key を指定するか、127.0.0.1 で待ち受けてください。</translation>
    </message>
    <message>
        <source>%1 cannot be listened on: %2.</source>
        <translation>%1 で待ち受けできません: %2。</translation>
    </message>
    <message>
        <source>Stop what uses it, or choose another.</source>
        <translation>使用中のものを停止するか、別のものを選んでください。</translation>
    </message>
    <message>
        <source>list its nodes</source>
        <translation>ノードの一覧取得</translation>
    </message>
    <message>
        <source>checkpoints.json is missing, or is signed with another key.</source>
        <translation>checkpoints.json がないか、別の鍵で署名されています。</translation>
    </message>
    <message>
        <source>A signature in checkpoints.json is false.</source>
        <translation>checkpoints.json に不正な署名があります。</translation>
    </message>
    <message>
        <source>The end of the journal is missing: the hub has signed a later event.</source>
        <translation>ジャーナルの末尾が欠落しています。ハブはそれより後のイベントに署名しています。</translation>
    </message>
    <message>
        <source>The chain has been rebuilt: it is not the one that the hub signed.</source>
        <translation>チェーンが再構築されています。ハブが署名したものではありません。</translation>
    </message>
    <message>
        <source>Cancelled by %1 before it was sent.</source>
        <translation>送信前に %1 がキャンセルしました。</translation>
    </message>
    <message>
        <source>The layout of rules.yaml does not let its mode be changed safely.</source>
        <translation>rules.yaml の書式上、モードを安全に変更できません。</translation>
    </message>
    <message>
        <source>Edit the file itself.</source>
        <translation>ファイルを直接編集してください。</translation>
    </message>
    <message>
        <source>The file holds one list, called &quot;rules&quot;.</source>
        <translation>ファイルには &quot;rules&quot; というリストを 1 つ書きます。</translation>
    </message>
    <message>
        <source>Write it as in &quot;rules: [{name: fan, mode: off}]&quot;.</source>
        <translation>&quot;rules: [{name: fan, mode: off}]&quot; のように書いてください。</translation>
    </message>
    <message>
        <source>Two rules are called &quot;%1&quot;.</source>
        <translation>「%1」という名前のルールが 2 つあります。</translation>
    </message>
    <message>
        <source>Join them, or rename one.</source>
        <translation>統合するか、一方の名前を変更してください。</translation>
    </message>
    <message>
        <source>The plan &quot;%1&quot; has no test &quot;%2&quot;.</source>
        <translation>プラン「%1」にテスト「%2」はありません。</translation>
    </message>
    <message>
        <source>Under &quot;proof&quot;, list some of: %1.</source>
        <translation>&quot;proof&quot; には次から選んで列挙してください: %1。</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選択範囲</translation>
    </message>
    <message>
        <source>All servers</source>
        <translation>すべてのサーバー</translation>
    </message>
    <message>
        <source>The reading was stopped.</source>
        <translation>読み取りは停止されました。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>クロック</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>使用率</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>ECC</source>
        <translation>ECC</translation>
    </message>
    <message>
        <source>PCIe</source>
        <translation>PCIe</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>InfiniBand</source>
        <translation>InfiniBand</translation>
    </message>
    <message>
        <source>Optics</source>
        <translation>光モジュール</translation>
    </message>
    <message>
        <source>Inlet and coolant</source>
        <translation>吸気と冷却液</translation>
    </message>
    <message>
        <source>%1, by %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>フリーズ</translation>
    </message>
    <message>
        <source>Frozen: it repeats an old sample</source>
        <translation>フリーズ: 古いサンプルの繰り返し</translation>
    </message>
    <message>
        <source>Never read</source>
        <translation>未読み取り</translation>
    </message>
    <message>
        <source>Stale: last read %1</source>
        <translation>古い情報: 最終読み取り %1</translation>
    </message>
    <message>
        <source>Telemetry is off, so nothing is being measured.</source>
        <translation>テレメトリがオフのため、何も測定していません。</translation>
    </message>
    <message>
        <source>Choose a source under Settings, Telemetry, or run &quot;fleetctl settings set telemetry.metrics direct&quot;.</source>
        <translation>「設定」の「テレメトリ」でソースを選ぶか、&quot;fleetctl settings set telemetry.metrics direct&quot; を実行してください。</translation>
    </message>
    <message>
        <source>Nothing is collecting, so these are stored readings.</source>
        <translation>収集していないため、保存済みの測定値を表示しています。</translation>
    </message>
    <message>
        <source>Nothing has been collected since %1, so these are stored readings.</source>
        <translation>%1 以降は収集していないため、保存済みの測定値を表示しています。</translation>
    </message>
    <message>
        <source>Keep a console or &quot;fleetctl run&quot; running on this store.</source>
        <translation>このストアでコンソールまたは &quot;fleetctl run&quot; を起動したままにしてください。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>GPUs slowed by heat or power</source>
        <translation>熱または電力で減速中の GPU</translation>
    </message>
    <message>
        <source>new at each reading</source>
        <translation>読み取りごとの増分</translation>
    </message>
    <message numerus="yes">
        <source>%Ln part(s)</source>
        <translation>
            <numerusform>部品 %Ln 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln GPU(s)</source>
        <translation>
            <numerusform>GPU %Ln 基</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln device(s)</source>
        <translation>
            <numerusform>デバイス %Ln 台</numerusform>
        </translation>
    </message>
    <message>
        <source>total of %1</source>
        <translation>%1の合計</translation>
    </message>
    <message>
        <source>mean and range of %1</source>
        <translation>%1の平均と範囲</translation>
    </message>
    <message>
        <source>%1 (lowest)</source>
        <translation>%1 (最低)</translation>
    </message>
    <message>
        <source>Rack power</source>
        <translation>ラック電力</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>許容枠</translation>
    </message>
    <message>
        <source>by its PDUs</source>
        <translation>PDU による</translation>
    </message>
    <message>
        <source>by its power shelves</source>
        <translation>電源シェルフによる</translation>
    </message>
    <message>
        <source>by its servers&apos; BMCs</source>
        <translation>サーバーの BMC による</translation>
    </message>
    <message>
        <source>of its GPUs alone</source>
        <translation>GPU のみ</translation>
    </message>
    <message>
        <source>No reading</source>
        <translation>測定値なし</translation>
    </message>
    <message>
        <source>Over budget</source>
        <translation>許容枠超過</translation>
    </message>
    <message>
        <source>Near budget</source>
        <translation>許容枠に接近</translation>
    </message>
    <message>
        <source>Partly measured</source>
        <translation>一部のみ測定</translation>
    </message>
    <message>
        <source>Within budget</source>
        <translation>許容枠内</translation>
    </message>
    <message>
        <source>No budget</source>
        <translation>許容枠なし</translation>
    </message>
    <message>
        <source>power brake</source>
        <translation>パワーブレーキ</translation>
    </message>
    <message>
        <source>power cap</source>
        <translation>電力上限</translation>
    </message>
    <message>
        <source>application clock setting</source>
        <translation>アプリケーションクロック設定</translation>
    </message>
    <message>
        <source>runs at %1, %2% below its peers&apos; %3</source>
        <translation>は %1 で動作し、他の GPU の %3 より %2% 低速です</translation>
    </message>
    <message>
        <source>is being slowed, and its peers are not</source>
        <translation>は減速していますが、他の GPU は減速していません</translation>
    </message>
    <message>
        <source>is at most %1% busy, and its peers %2%</source>
        <translation>の使用率は最大 %1% で、他の GPU は %2% です</translation>
    </message>
    <message>
        <source>is idle while all its peers work</source>
        <translation>はアイドルですが、他の GPU はすべて動作中です</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>差異あり</translation>
    </message>
    <message>
        <source>No readings</source>
        <translation>測定値なし</translation>
    </message>
    <message>
        <source>Like its peers</source>
        <translation>他と同等</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>アイドル</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>報告なし</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2。</translation>
    </message>
    <message>
        <source>There are no readings of its GPUs at that time.</source>
        <translation>その時点の GPU の測定値はありません。</translation>
    </message>
    <message>
        <source>Its GPUs are idle.</source>
        <translation>GPU はアイドルです。</translation>
    </message>
    <message>
        <source>Too few of its GPUs are working to compare them.</source>
        <translation>動作中の GPU が少なすぎて比較できません。</translation>
    </message>
    <message>
        <source>No GPU that was heard differs from its peers.</source>
        <translation>受信できた GPU に、他と異なるものはありません。</translation>
    </message>
    <message>
        <source>No GPU differs from its peers.</source>
        <translation>他と異なる GPU はありません。</translation>
    </message>
    <message>
        <source>Throttle reason: %1.</source>
        <translation>スロットリングの理由: %1。</translation>
    </message>
    <message>
        <source>Others that differ: %L1.</source>
        <translation>ほかに差異があるもの: %L1。</translation>
    </message>
    <message>
        <source>Most are being slowed alike: %1.</source>
        <translation>大半が同様に減速しています: %1。</translation>
    </message>
    <message numerus="yes">
        <source>Readings are missing from %n node(s).</source>
        <translation>
            <numerusform>ノード %n 台の測定値がありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is still to come.</source>
        <translation>「%1」は未来の時刻です。</translation>
    </message>
    <message>
        <source>Give a time before %1.</source>
        <translation>%1 より前の時刻を指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time.</source>
        <translation>「%1」は時刻ではありません。</translation>
    </message>
    <message>
        <source>Write 02:10, 2026-03-01 02:10, or 30m for thirty minutes ago.</source>
        <translation>02:10、2026-03-01 02:10、または 30 分前なら 30m と書いてください。</translation>
    </message>
    <message>
        <source>Its password is being changed.</source>
        <translation>パスワードを変更中です。</translation>
    </message>
    <message>
        <source>The kernel log came incomplete (exit status %1).</source>
        <translation>カーネルログが不完全でした (終了ステータス %1)。</translation>
    </message>
    <message>
        <source>The kernel log cannot be read (%1).</source>
        <translation>カーネルログを読み取れません (%1)。</translation>
    </message>
    <message>
        <source>Check that ssh.user may run dmesg there, or set ssh.sudo.</source>
        <translation>ssh.user が dmesg を実行できるか確認するか、ssh.sudo を設定してください。</translation>
    </message>
    <message>
        <source>Kernel logs are read over SSH, which is not set up. Give ssh.user and a key, or switch telemetry.kernel_log off.</source>
        <translation>カーネルログは SSH で読み取りますが、SSH が未設定です。ssh.user と鍵を指定するか、telemetry.kernel_log をオフにしてください。</translation>
    </message>
    <message>
        <source>Reset GPUs</source>
        <translation>GPU をリセット</translation>
    </message>
    <message>
        <source>Reboot</source>
        <translation>再起動</translation>
    </message>
    <message>
        <source>Send to repair</source>
        <translation>修理に回す</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>割り当て</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>メモを追加</translation>
    </message>
    <message>
        <source>Snooze</source>
        <translation>スヌーズ</translation>
    </message>
    <message>
        <source>Approve the remedy</source>
        <translation>対処を承認</translation>
    </message>
    <message>
        <source>Resolve</source>
        <translation>解決</translation>
    </message>
    <message>
        <source>Pause automation</source>
        <translation>自動化を一時停止</translation>
    </message>
    <message>
        <source>Resume automation</source>
        <translation>自動化を再開</translation>
    </message>
    <message>
        <source>Set tenant</source>
        <translation>テナントを設定</translation>
    </message>
    <message>
        <source>Allocate</source>
        <translation>割り当て</translation>
    </message>
    <message>
        <source>Set cluster</source>
        <translation>クラスターを設定</translation>
    </message>
    <message>
        <source>Report a fault</source>
        <translation>障害を報告</translation>
    </message>
    <message>
        <source>Plan maintenance</source>
        <translation>メンテナンスを計画</translation>
    </message>
    <message>
        <source>Start/length</source>
        <translation>開始/長さ</translation>
    </message>
    <message>
        <source>Answer a maintenance window</source>
        <translation>メンテナンス枠に回答</translation>
    </message>
    <message>
        <source>Give a name of up to 100 characters, or &quot;none&quot;.</source>
        <translation>100 文字以内の名前か、&quot;none&quot; を指定してください。</translation>
    </message>
    <message>
        <source>Leave the value out, or write &quot;repair&quot; to ask for one.</source>
        <translation>値を省略するか、修理を依頼する場合は &quot;repair&quot; と書いてください。</translation>
    </message>
    <message>
        <source>It may have been carried out since that copy was made. Look before you ask again.</source>
        <translation>そのコピーの作成後に実行された可能性があります。再要求する前に確認してください。</translation>
    </message>
    <message>
        <source>%1 has paused automation (%2).</source>
        <translation>%1 が自動化を一時停止しています (%2)。</translation>
    </message>
    <message>
        <source>It goes on when a lead resumes automation.</source>
        <translation>シフトリーダーが自動化を再開すると続行します。</translation>
    </message>
    <message>
        <source>The circuit breaker of %1 has tripped.</source>
        <translation>%1 のブレーカーが作動しました。</translation>
    </message>
    <message>
        <source>Rules may hold %1 nodes of %2 out of service, and that has been reached.</source>
        <translation>ルールがサービスから外せる %2 のノードは %1 台までで、上限に達しました。</translation>
    </message>
    <message>
        <source>This starts when another is back. Cordon it by hand if it cannot wait.</source>
        <translation>他のノードが復帰すると開始します。待てない場合は手動で閉塞してください。</translation>
    </message>
    <message>
        <source>Custody: the policy of %1 allows it (%2).</source>
        <translation>管理区分: %1 のポリシーで許可されています (%2)。</translation>
    </message>
    <message>
        <source>Approval: given by %1.</source>
        <translation>承認: %1 が承認しました。</translation>
    </message>
    <message>
        <source>Custody: %1.</source>
        <translation>管理区分: %1。</translation>
    </message>
    <message>
        <source>Budget of %1: %2 of %3, with this node.</source>
        <translation>%1 の許容枠: このノードを含めて %2 / %3。</translation>
    </message>
    <message>
        <source>Circuit breaker of %1: %2 of %3 in %4, with this node.</source>
        <translation>%1 のブレーカー: このノードを含めて %4 内に %2 / %3。</translation>
    </message>
    <message>
        <source>Circuit breaker of %1: closed.</source>
        <translation>%1 のブレーカー: 正常。</translation>
    </message>
    <message>
        <source>%1 still reports a leak.</source>
        <translation>%1 はまだ漏液を報告しています。</translation>
    </message>
    <message>
        <source>Record the inspection once the sensor reads dry.</source>
        <translation>センサーが乾燥を示してから点検を記録してください。</translation>
    </message>
    <message>
        <source>The hold of its incident has been lifted.</source>
        <translation>インシデントによる保留は解除されました。</translation>
    </message>
    <message>
        <source>Coolant may have reached it. %1</source>
        <translation>冷却液がかかった可能性があります。%1</translation>
    </message>
    <message>
        <source>The policy of %1 has changed.</source>
        <translation>%1 のポリシーが変更されました。</translation>
    </message>
    <message>
        <source>Set up SSH under Settings, or power-cycle it through its BMC.</source>
        <translation>「設定」で SSH を設定するか、BMC で電源を再投入してください。</translation>
    </message>
    <message>
        <source>Only a node that is available or validating goes to repair.</source>
        <translation>修理に回せるのは、利用可能または検証中のノードだけです。</translation>
    </message>
    <message>
        <source>A tenant needs a name, and its SLA cannot be negative.</source>
        <translation>テナントには名前が必要で、SLA を負の値にはできません。</translation>
    </message>
    <message>
        <source>Give the name that its devices have in the inventory.</source>
        <translation>インベントリでデバイスに設定されている名前を指定してください。</translation>
    </message>
    <message>
        <source>%1 has the policy %2.</source>
        <translation>%1 のポリシーは %2 です。</translation>
    </message>
    <message>
        <source>Allocated in the place of %1.</source>
        <translation>%1 の代わりに割り当てました。</translation>
    </message>
    <message>
        <source>Repair it, then burn it in.</source>
        <translation>修理してからバーンインしてください。</translation>
    </message>
    <message>
        <source>No spare of its model is free.</source>
        <translation>同じモデルの予備品に空きがありません。</translation>
    </message>
    <message>
        <source>The spare %1 takes its place.</source>
        <translation>予備品 %1 が代わりに入ります。</translation>
    </message>
    <message>
        <source>It has gone to repair %1 times in %2, and is proposed for retirement.</source>
        <translation>%2 の間に %1 回修理に回ったため、廃棄を提案します。</translation>
    </message>
    <message>
        <source>The rules changed.</source>
        <translation>ルールが変更されました。</translation>
    </message>
    <message>
        <source>Captured %1.</source>
        <translation>%1 を取得しました。</translation>
    </message>
    <message>
        <source>Automation has been resumed.</source>
        <translation>自動化が再開されました。</translation>
    </message>
    <message>
        <source>A repair was asked for</source>
        <translation>修理の依頼がありました</translation>
    </message>
    <message>
        <source>A fault was reported</source>
        <translation>障害の報告がありました</translation>
    </message>
    <message>
        <source>A person reported this, and no reading confirms it yet. Look at the node&apos;s charts and logs before you act.</source>
        <translation>人からの報告で、測定値ではまだ確認されていません。対応の前にノードのグラフとログを確認してください。</translation>
    </message>
    <message>
        <source>There is no such window.</source>
        <translation>そのような時間枠はありません。</translation>
    </message>
    <message>
        <source>The window is over.</source>
        <translation>時間枠は終了しています。</translation>
    </message>
    <message>
        <source>The tenant approves or declines a window, and the provider cancels it.</source>
        <translation>時間枠の承認や辞退はテナントが、キャンセルは事業者が行います。</translation>
    </message>
    <message>
        <source>Only a device in our own custody is allocated or freed.</source>
        <translation>割り当てや解放ができるのは自社管理のデバイスだけです。</translation>
    </message>
    <message>
        <source>It is allocated to %1.</source>
        <translation>%1 に割り当てられています。</translation>
    </message>
    <message>
        <source>Free it first, by allocating it to &quot;none&quot;.</source>
        <translation>先に &quot;none&quot; に割り当てて解放してください。</translation>
    </message>
    <message>
        <source>No tenant has it, so there is nobody to ask.</source>
        <translation>テナントがいないため、確認する相手がいません。</translation>
    </message>
    <message>
        <source>Give a later one.</source>
        <translation>もっと後の時刻を指定してください。</translation>
    </message>
    <message>
        <source>It is not a server in use.</source>
        <translation>使用中のサーバーではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of one incident.</source>
        <translation>ID「%1」ではインシデントを 1 件に特定できません。</translation>
    </message>
    <message>
        <source>See &quot;fleetctl incident list&quot;.</source>
        <translation>&quot;fleetctl incident list&quot; を参照してください。</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>辞退</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a window of time.</source>
        <translation>「%1」は時間枠ではありません。</translation>
    </message>
    <message>
        <source>Write START/LENGTH, such as 2027-03-01 02:00/4h, of a minute to 14 days.</source>
        <translation>2027-03-01 02:00/4h のように START/LENGTH と書いてください。長さは 1 分から 14 日です。</translation>
    </message>
    <message>
        <source>Cordoned in its scheduler</source>
        <translation>スケジューラーで閉塞中</translation>
    </message>
    <message>
        <source>Held after a leak</source>
        <translation>漏液後の保留中</translation>
    </message>
    <message>
        <source>Cordon, and ask a lead</source>
        <translation>閉塞してシフトリーダーに確認</translation>
    </message>
    <message>
        <source>Remedy once its work has ended</source>
        <translation>処理の終了後に対処</translation>
    </message>
    <message>
        <source>Drain and remedy</source>
        <translation>ドレインして対処</translation>
    </message>
    <message>
        <source>cooling loop %1</source>
        <translation>冷却ループ %1</translation>
    </message>
    <message>
        <source>site %1</source>
        <translation>サイト %1</translation>
    </message>
    <message>
        <source>power feed %1</source>
        <translation>給電系統 %1</translation>
    </message>
    <message>
        <source>switch %1</source>
        <translation>スイッチ %1</translation>
    </message>
    <message>
        <source>Information</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>Observing</source>
        <translation>観察中</translation>
    </message>
    <message>
        <source>Asks for approval</source>
        <translation>承認を求める</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Report only</source>
        <translation>報告のみ</translation>
    </message>
    <message>
        <source>GPU reset</source>
        <translation>GPU リセット</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>アプリケーション</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>監視</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>漏液</translation>
    </message>
    <message>
        <source>Cordoning</source>
        <translation>閉塞処理中</translation>
    </message>
    <message>
        <source>Draining</source>
        <translation>ドレイン中</translation>
    </message>
    <message>
        <source>Remedying</source>
        <translation>対処中</translation>
    </message>
    <message>
        <source>Load test</source>
        <translation>負荷テスト</translation>
    </message>
    <message>
        <source>Settling</source>
        <translation>安定待ち</translation>
    </message>
    <message>
        <source>Needs repair</source>
        <translation>要修理</translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation>要人手対応</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>解決済み</translation>
    </message>
    <message>
        <source>There is no such incident.</source>
        <translation>そのようなインシデントはありません。</translation>
    </message>
    <message>
        <source>The incident is already resolved. %1</source>
        <translation>インシデントはすでに解決済みです。%1</translation>
    </message>
    <message>
        <source>Assigned to nobody.</source>
        <translation>担当者の割り当てを解除しました。</translation>
    </message>
    <message>
        <source>Assigned to %1.</source>
        <translation>%1 に割り当てました。</translation>
    </message>
    <message>
        <source>%1 has already acknowledged it.</source>
        <translation>%1 がすでに確認済みです。</translation>
    </message>
    <message>
        <source>To take it over, assign it to yourself.</source>
        <translation>引き継ぐには、自分に割り当ててください。</translation>
    </message>
    <message>
        <source>Acknowledged.</source>
        <translation>確認済みにしました。</translation>
    </message>
    <message>
        <source>A leak cannot be snoozed.</source>
        <translation>漏液はスヌーズできません。</translation>
    </message>
    <message>
        <source>A snooze needs an end, at most %1 away.</source>
        <translation>スヌーズには %1 以内の終了時点が必要です。</translation>
    </message>
    <message>
        <source>Give a duration such as 4h.</source>
        <translation>4h のように期間を指定してください。</translation>
    </message>
    <message>
        <source>Its snooze was ended.</source>
        <translation>スヌーズを終了しました。</translation>
    </message>
    <message>
        <source>Snoozed until %1.</source>
        <translation>%1 までスヌーズしました。</translation>
    </message>
    <message>
        <source>The incident is not waiting for approval.</source>
        <translation>このインシデントは承認待ちではありません。</translation>
    </message>
    <message>
        <source>Approving for a customer&apos;s node, one in quarantine or a shared cause needs the role lead.</source>
        <translation>顧客のノード、隔離中のノード、共通原因についての承認には、ロール lead が必要です。</translation>
    </message>
    <message>
        <source>Ask a lead.</source>
        <translation>シフトリーダーに依頼してください。</translation>
    </message>
    <message>
        <source>It is approved, and goes on when the engine runs.</source>
        <translation>承認済みで、エンジンが動作すると続行します。</translation>
    </message>
    <message>
        <source>Approved.</source>
        <translation>承認しました。</translation>
    </message>
    <message numerus="yes">
        <source>Approved for %n node(s).</source>
        <translation>
            <numerusform>ノード %n 台について承認しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The fault is still there. %1</source>
        <translation>障害はまだ続いています。%1</translation>
    </message>
    <message>
        <source>It would open again at once. Mend it, snooze it, or change its rule.</source>
        <translation>すぐに再発生します。修復するか、スヌーズするか、ルールを変更してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is running on %2.</source>
        <translation>%2 で「%1」を実行中です。</translation>
    </message>
    <message>
        <source>Wait for it, or cancel it.</source>
        <translation>終了を待つか、キャンセルしてください。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) have not been inspected.</source>
        <translation>
            <numerusform>ノード %n 台が未点検です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Record each inspection (clear-inspection).</source>
        <translation>それぞれの点検を記録してください (clear-inspection)。</translation>
    </message>
    <message>
        <source>That would lift the cordon on %1 without a load test, which needs the role lead.</source>
        <translation>負荷テストなしで %1 の閉塞を解除することになるため、ロール lead が必要です。</translation>
    </message>
    <message>
        <source>Ask a lead, or approve the remedy.</source>
        <translation>シフトリーダーに依頼するか、対処を承認してください。</translation>
    </message>
    <message>
        <source>Rule %1, version %2: %3</source>
        <translation>ルール %1、バージョン %2: %3</translation>
    </message>
    <message>
        <source>Reading at %1: %2</source>
        <translation>%1 の測定値: %2</translation>
    </message>
    <message>
        <source>Its incident is over.</source>
        <translation>インシデントは終了しています。</translation>
    </message>
    <message>
        <source>The fault was already there when the node was first watched, or is older than its last reset.</source>
        <translation>この障害は、ノードの監視開始時にすでにあったか、最後のリセットより前のものです。</translation>
    </message>
    <message>
        <source>The rule %1 does not act by itself.</source>
        <translation>ルール %1 は自動では動作しません。</translation>
    </message>
    <message>
        <source>Other nodes of %1 have failed with it, so the cause may not be in the node.</source>
        <translation>%1 の他のノードも同時に故障したため、原因はこのノードにない可能性があります。</translation>
    </message>
    <message>
        <source>It is in the custody of %1, whose policy is to ask.</source>
        <translation>%1 の管理下にあり、ポリシーにより確認が必要です。</translation>
    </message>
    <message>
        <source>It is in quarantine.</source>
        <translation>隔離中です。</translation>
    </message>
    <message>
        <source>Somebody else has cordoned it, and may be working on it: %1</source>
        <translation>他者が閉塞しており、作業中の可能性があります: %1</translation>
    </message>
    <message>
        <source>It has not been adopted.</source>
        <translation>取り込まれていません。</translation>
    </message>
    <message>
        <source>It has no scheduler, so work may still be running on it.</source>
        <translation>スケジューラーがないため、処理がまだ実行中の可能性があります。</translation>
    </message>
    <message>
        <source>Waiting for the %1 hold of %2 to end. Next: %3</source>
        <translation>%2 による保留 (%1) の終了を待っています。次: %3</translation>
    </message>
    <message>
        <source>%1 Once approved: %2</source>
        <translation>%1 承認後: %2</translation>
    </message>
    <message>
        <source>Reset its GPUs, then run a load test.</source>
        <translation>GPU をリセットし、負荷テストを実行します。</translation>
    </message>
    <message>
        <source>Reboot it, then run a load test.</source>
        <translation>再起動し、負荷テストを実行します。</translation>
    </message>
    <message>
        <source>Power-cycle it, then run a load test.</source>
        <translation>電源を再投入し、負荷テストを実行します。</translation>
    </message>
    <message>
        <source>Send it to repair, and put a spare in its place.</source>
        <translation>修理に回し、予備品を代わりに入れます。</translation>
    </message>
    <message>
        <source>Repair or replace %1, then burn the node in.</source>
        <translation>%1 を修理または交換してから、ノードをバーンインしてください。</translation>
    </message>
    <message>
        <source>Run a load test, and return it to service if it passes.</source>
        <translation>負荷テストを実行し、合格すればサービスに戻します。</translation>
    </message>
    <message>
        <source>It is held for a person to diagnose. Once approved: a load test, and its return to service if it passes.</source>
        <translation>人による診断のため保留中です。承認後は負荷テストを行い、合格すればサービスに戻します。</translation>
    </message>
    <message>
        <source>It stays held until a reading shows that the fault has gone.</source>
        <translation>測定値で障害の解消が確認されるまで保留します。</translation>
    </message>
    <message>
        <source>It stays held until its signals are back.</source>
        <translation>シグナルが戻るまで保留します。</translation>
    </message>
    <message>
        <source>It returns to service if it stays well.</source>
        <translation>正常な状態が続けばサービスに戻ります。</translation>
    </message>
    <message>
        <source>Return it to service.</source>
        <translation>サービスに戻します。</translation>
    </message>
    <message>
        <source>The rule %1 asks for it.</source>
        <translation>ルール %1 が要求しています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was reported after the last remedy (%2).</source>
        <translation>前回の対処 (%2) の後に「%1」が報告されました。</translation>
    </message>
    <message>
        <source>It has failed again, %1 after its last remedy (%2).</source>
        <translation>前回の対処 (%2) の %1後に再び故障しました。</translation>
    </message>
    <message>
        <source>It has no BMC address, so it cannot be power-cycled.</source>
        <translation>BMC アドレスがないため、電源を再投入できません。</translation>
    </message>
    <message>
        <source>Cordon it.</source>
        <translation>閉塞します。</translation>
    </message>
    <message>
        <source>Move its work off. After that: %1</source>
        <translation>処理を退避します。その後: %1</translation>
    </message>
    <message>
        <source>Move its work off.</source>
        <translation>処理を退避します。</translation>
    </message>
    <message>
        <source>%1 at %2.</source>
        <translation>%2 で %1。</translation>
    </message>
    <message>
        <source>It is dry, and every node that it could reach has been inspected.</source>
        <translation>乾燥しており、影響が及び得る全ノードの点検が済んでいます。</translation>
    </message>
    <message numerus="yes">
        <source>Stop the leak. %n node(s) stay held until each has been inspected.</source>
        <translation>
            <numerusform>漏液を止めてください。ノード %n 台は、それぞれ点検されるまで保留のままです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No leak is reported now. %n node(s) stay held until each has been inspected.</source>
        <translation>
            <numerusform>現在、漏液の報告はありません。ノード %n 台は、それぞれ点検されるまで保留のままです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Have somebody look at the place, then resolve this.</source>
        <translation>現場を確認してもらってから、解決にしてください。</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>メトリクス</translation>
    </message>
    <message>
        <source>The remedy is now &quot;%1&quot;. %2</source>
        <translation>対処は「%1」になりました。%2</translation>
    </message>
    <message>
        <source>Load test: %1</source>
        <translation>負荷テスト: %1</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完了しました。</translation>
    </message>
    <message>
        <source>The load test proves nothing about the fault, because these did not run: %1. Put them in the rule&apos;s plan, or test the node by hand.</source>
        <translation>次が実行されなかったため、負荷テストはこの障害について何も実証していません: %1。ルールのプランに加えるか、手動でノードをテストしてください。</translation>
    </message>
    <message numerus="yes">
        <source>After %n attempt(s): %1</source>
        <translation>
            <numerusform>%n 回の試行後: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not succeed. %2</source>
        <translation>%1 は成功しませんでした。%2</translation>
    </message>
    <message>
        <source>It failed its load test. %1</source>
        <translation>負荷テストに不合格でした。%1</translation>
    </message>
    <message>
        <source>%1 cancelled &quot;%2&quot;, so automation has stopped. Approve to go on, or resolve the incident.</source>
        <translation>%1 が「%2」をキャンセルしたため、自動化は停止しました。承認して続行するか、インシデントを解決してください。</translation>
    </message>
    <message>
        <source>It is in repair.</source>
        <translation>修理中です。</translation>
    </message>
    <message>
        <source>A person restarted it at %1, which covers the fault.</source>
        <translation>%1 に人が再起動しており、この障害への対処を兼ねています。</translation>
    </message>
    <message>
        <source>A person has lifted its cordon, so automation has stopped.</source>
        <translation>人が閉塞を解除したため、自動化は停止しました。</translation>
    </message>
    <message>
        <source>Approve to start again, or resolve the incident.</source>
        <translation>承認してやり直すか、インシデントを解決してください。</translation>
    </message>
    <message>
        <source>The fault ended by itself.</source>
        <translation>障害は自然に解消しました。</translation>
    </message>
    <message>
        <source>It passed its load test, and is back in service.</source>
        <translation>負荷テストに合格し、サービスに戻りました。</translation>
    </message>
    <message>
        <source>After &quot;%1&quot; it passed its load test, and is back in service.</source>
        <translation>「%1」の後に負荷テストに合格し、サービスに戻りました。</translation>
    </message>
    <message>
        <source>The rule&apos;s remedy is &quot;%1&quot;.</source>
        <translation>ルールの対処は「%1」です。</translation>
    </message>
    <message>
        <source>The rule&apos;s remedy is &quot;%1&quot;, and the ladder has climbed to &quot;%2&quot;.</source>
        <translation>ルールの対処は「%1」で、段階的に「%2」まで引き上げられています。</translation>
    </message>
    <message>
        <source>Its incident no longer asks for it.</source>
        <translation>インシデントはこれをもう必要としていません。</translation>
    </message>
    <message>
        <source>%1 Next: %2</source>
        <translation>%1 次: %2</translation>
    </message>
    <message>
        <source>a GPU that has fallen off the bus</source>
        <translation>バスから脱落した GPU</translation>
    </message>
    <message>
        <source>an uncorrected machine check</source>
        <translation>未訂正のマシンチェック</translation>
    </message>
    <message>
        <source>a fatal PCIe error</source>
        <translation>致命的な PCIe エラー</translation>
    </message>
    <message>
        <source>Changed here</source>
        <translation>ここで変更済み</translation>
    </message>
    <message>
        <source>This site&apos;s own</source>
        <translation>このサイト独自</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot;.</source>
        <translation>ルール「%1」はありません。</translation>
    </message>
    <message>
        <source>Somebody else&apos;s cordon has been lifted.</source>
        <translation>他者による閉塞が解除されました。</translation>
    </message>
    <message>
        <source>Somebody else has cordoned it: %1</source>
        <translation>他者が閉塞しました: %1</translation>
    </message>
    <message>
        <source>It is held here, and %1 would give it work.</source>
        <translation>こちらでは保留中ですが、%1 は処理を割り当てる状態です。</translation>
    </message>
    <message>
        <source>job %1</source>
        <translation>ジョブ %1</translation>
    </message>
    <message>
        <source>Other nodes of %1 have the same trouble.</source>
        <translation>%1 の他のノードにも同じ問題があります。</translation>
    </message>
    <message>
        <source>%1, across %2</source>
        <translation>%1 (%2 全体)</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) are struck. They share: %1.</source>
        <translation>
            <numerusform>ノード %n 台に影響しています。共通点: %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is part of a wider cause.</source>
        <translation>より広範な原因の一部です。</translation>
    </message>
    <message>
        <source>It has ended on every node.</source>
        <translation>すべてのノードで解消しました。</translation>
    </message>
    <message>
        <source>Look at %1 first: no node is remedied meanwhile. Once approved: each node&apos;s own remedy, within the budgets.</source>
        <translation>まず %1 を確認してください。その間、ノードへの対処は行いません。承認後は許容枠内で各ノードの対処を行います。</translation>
    </message>
    <message>
        <source>It ends by itself if nothing more happens.</source>
        <translation>他に何も起きなければ自動的に終了します。</translation>
    </message>
    <message>
        <source>It ends when it has ended on every node.</source>
        <translation>すべてのノードで解消すると終了します。</translation>
    </message>
    <message>
        <source>No longer reported: %1</source>
        <translation>報告されなくなりました: %1</translation>
    </message>
    <message>
        <source>%1 That was at %2, so the remedy of %3 has covered it.</source>
        <translation>%1 これは %2 のことで、%3 の対処で対応済みです。</translation>
    </message>
    <message>
        <source>Again: %1</source>
        <translation>再発: %1</translation>
    </message>
    <message>
        <source>Its rule now acts, in an incident of its own.</source>
        <translation>ルールは現在、別のインシデントで動作しています。</translation>
    </message>
    <message>
        <source>It ended by itself.</source>
        <translation>自然に解消しました。</translation>
    </message>
    <message>
        <source>Nothing: its rule only observes.</source>
        <translation>なし: ルールは観察のみです。</translation>
    </message>
    <message>
        <source>It ends by itself once it has been well for %1.</source>
        <translation>正常な状態が %1 続くと自動的に終了します。</translation>
    </message>
    <message>
        <source>Nothing: it is for a person to deal with.</source>
        <translation>なし: 人による対応が必要です。</translation>
    </message>
    <message>
        <source>Nobody has acknowledged it in %1.</source>
        <translation>%1 の間、誰も確認していません。</translation>
    </message>
    <message>
        <source>The device has been retired.</source>
        <translation>デバイスは廃棄されました。</translation>
    </message>
    <message>
        <source>Its own protection reports: %1</source>
        <translation>機器の保護機能の報告: %1</translation>
    </message>
    <message>
        <source>Its signals are coming in.</source>
        <translation>シグナルを受信しています。</translation>
    </message>
    <message>
        <source>Telemetry is switched off.</source>
        <translation>テレメトリはオフです。</translation>
    </message>
    <message>
        <source>Telemetry is being recorded again.</source>
        <translation>テレメトリの記録が再開されました。</translation>
    </message>
    <message>
        <source>Untouched.</source>
        <translation>未着手です。</translation>
    </message>
    <message>
        <source>Under way: %1.</source>
        <translation>進行中: %1。</translation>
    </message>
    <message>
        <source>Not finished: %1.</source>
        <translation>未完了: %1。</translation>
    </message>
    <message>
        <source>Done: %1.</source>
        <translation>完了: %1。</translation>
    </message>
    <message>
        <source>Powered off</source>
        <translation>電源オフ</translation>
    </message>
    <message>
        <source>In service</source>
        <translation>稼働中</translation>
    </message>
    <message>
        <source>%1, of unknown age.</source>
        <translation>%1 (経過時間不明)。</translation>
    </message>
    <message>
        <source>%1, running for %2.</source>
        <translation>%1 (実行時間 %2)。</translation>
    </message>
    <message>
        <source>It has no other node.</source>
        <translation>他のノードは使用していません。</translation>
    </message>
    <message numerus="yes">
        <source>It also holds %n other node(s): %1.</source>
        <translation>
            <numerusform>他のノード %n 台も使用しています: %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>A customer whom the inventory does not name</source>
        <translation>インベントリに名前のない顧客</translation>
    </message>
    <message>
        <source>Asking the scheduler…</source>
        <translation>スケジューラーに問い合わせ中…</translation>
    </message>
    <message>
        <source>None, says the scheduler.</source>
        <translation>スケジューラーによると、ありません。</translation>
    </message>
    <message>
        <source>%1 loses %2 of its %3 nodes, and %4 of its %5 GPUs.</source>
        <translation>%1 はノード %3 台中 %2 台と、GPU %5 基中 %4 基を失います。</translation>
    </message>
    <message>
        <source>%1 loses %2 of its %3 nodes.</source>
        <translation>%1 はノード %3 台中 %2 台を失います。</translation>
    </message>
    <message>
        <source>With the %1 already out, that leaves %2.</source>
        <translation>すでに停止中の %1 を除くと、残りは %2 です。</translation>
    </message>
    <message>
        <source>breaker of %1: %2 of %3 disruptions in %4 before, %5 after.</source>
        <translation>%1 のブレーカー: %4 内の中断は実行前 %2 / %3 件、実行後 %5 件。</translation>
    </message>
    <message>
        <source>breaker of %1: tripped.</source>
        <translation>%1 のブレーカー: 作動中。</translation>
    </message>
    <message>
        <source>If the other %1 start within that time, it trips.</source>
        <translation>残りの %1 件がその時間内に開始すると作動します。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 in use before, %4 after.</source>
        <translation>%1: 使用中は実行前 %2 / %3、実行後 %4。</translation>
    </message>
    <message>
        <source>Waiting for room: %1.</source>
        <translation>空き待ち: %1。</translation>
    </message>
    <message>
        <source>Drain first: jobs are told to checkpoint, and are then requeued.</source>
        <translation>先にドレイン: ジョブにチェックポイントを指示し、その後再キューします。</translation>
    </message>
    <message>
        <source>Cordon instead: no new work lands, and jobs end by themselves.</source>
        <translation>代わりに閉塞: 新しい処理は割り当てられず、ジョブは自然に終了します。</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>ガード</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>ジョブ</translation>
    </message>
    <message>
        <source>Gentler</source>
        <translation>低影響の方法</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>ほか %1 件。</translation>
    </message>
    <message>
        <source>Contains it</source>
        <translation>これを含む</translation>
    </message>
    <message>
        <source>Incident %1</source>
        <translation>インシデント %1</translation>
    </message>
    <message>
        <source>Action %1 · %2</source>
        <translation>アクション %1 · %2</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>ジョブ %1</translation>
    </message>
    <message>
        <source>last seen %1</source>
        <translation>最終確認 %1</translation>
    </message>
    <message>
        <source>began %1</source>
        <translation>開始 %1</translation>
    </message>
    <message>
        <source>Has or had %1</source>
        <translation>現在または過去に %1 あり</translation>
    </message>
    <message>
        <source>Had this part</source>
        <translation>この部品を過去に搭載</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>検索は停止されました。</translation>
    </message>
    <message>
        <source>%1 in %2, by its BMC</source>
        <translation>%2 の %1 (BMC による)</translation>
    </message>
    <message>
        <source>Syncing</source>
        <translation>同期中</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>接続済み</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>オフライン</translation>
    </message>
    <message>
        <source>Signed out</source>
        <translation>サインアウト済み</translation>
    </message>
    <message>
        <source>%1 since %2</source>
        <translation>%1 (%2 から)</translation>
    </message>
    <message>
        <source>%1, %2 to send</source>
        <translation>%1、送信待ち %2</translation>
    </message>
    <message numerus="yes">
        <source>This store keeps %n event(s) that the hub no longer has.</source>
        <translation>
            <numerusform>このストアには、ハブにもうないイベントが %n 件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Maintenance</source>
        <translation>メンテナンス</translation>
    </message>
    <message>
        <source>No window is planned. Plan one from the actions of a tenant&apos;s node.</source>
        <translation>計画された時間枠はありません。テナントのノードのアクションから計画してください。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Tickets</source>
        <translation>チケット</translation>
    </message>
    <message>
        <source>No ticket has been opened. Ticket systems are set up in the hub&apos;s hub.yaml.</source>
        <translation>起票されたチケットはありません。チケットシステムはハブの hub.yaml で設定します。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Ticket</source>
        <translation>チケット</translation>
    </message>
    <message>
        <source>About</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>There is no token.</source>
        <translation>トークンはありません。</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>有効期限</translation>
    </message>
    <message>
        <source>Webhooks</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>There is no webhook. Its address must be under webhooks.allow in the hub&apos;s hub.yaml.</source>
        <translation>Webhook はありません。アドレスはハブの hub.yaml の webhooks.allow にある必要があります。</translation>
    </message>
    <message>
        <source>Dead letters</source>
        <translation>デッドレター</translation>
    </message>
    <message>
        <source>No delivery has been given up.</source>
        <translation>断念した配信はありません。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>断念日時</translation>
    </message>
    <message>
        <source>The hub cannot be reached, so this is queued, and these counts are a preview.</source>
        <translation>ハブに接続できないためキューに入れます。これらの件数は見込みです。</translation>
    </message>
    <message>
        <source>The store does not hold this evidence.</source>
        <translation>ストアにこの証跡はありません。</translation>
    </message>
    <message>
        <source>Check the store with &quot;fleetctl journal verify&quot;.</source>
        <translation>&quot;fleetctl journal verify&quot; でストアを確認してください。</translation>
    </message>
    <message>
        <source>Attached %1.</source>
        <translation>%1 を添付しました。</translation>
    </message>
    <message>
        <source>%1 is not a text of at most %2 KiB.</source>
        <translation>%1 は %2 KiB 以下のテキストではありません。</translation>
    </message>
    <message>
        <source>Attach the part of the log that matters, as UTF-8.</source>
        <translation>ログの必要な部分を UTF-8 で添付してください。</translation>
    </message>
    <message>
        <source>No node gave metrics. %1: %2</source>
        <translation>メトリクスを返したノードはありません。%1: %2</translation>
    </message>
    <message>
        <source>Check the settings under telemetry, and that the exporters run.</source>
        <translation>telemetry の設定と、エクスポーターが動作しているかを確認してください。</translation>
    </message>
    <message>
        <source>Prometheus answers.</source>
        <translation>Prometheus は応答しています。</translation>
    </message>
    <message>
        <source>Prometheus answers. Its clock is %1 off ours.</source>
        <translation>Prometheus は応答しています。時計がこちらと %1 ずれています。</translation>
    </message>
    <message>
        <source>No server is in service yet, so no node was read.</source>
        <translation>稼働中のサーバーがまだないため、ノードを読み取っていません。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 nodes gave metrics.</source>
        <translation>%1: ノード %3 台中 %2 台がメトリクスを返しました。</translation>
    </message>
    <message>
        <source>No node gives these, so rules on them are blind: %1.</source>
        <translation>次を返すノードがないため、これらのルールは機能しません: %1。</translation>
    </message>
    <message>
        <source>Metrics are off.</source>
        <translation>メトリクスはオフです。</translation>
    </message>
    <message>
        <source>Set telemetry.metrics to direct or prometheus.</source>
        <translation>telemetry.metrics を direct または prometheus に設定してください。</translation>
    </message>
    <message>
        <source>It agrees with the hub&apos;s signature.</source>
        <translation>ハブの署名と一致しています。</translation>
    </message>
    <message>
        <source>What came before its snapshot is not checked here.</source>
        <translation>スナップショットより前の内容は、ここでは検証しません。</translation>
    </message>
    <message>
        <source>Incident: %1</source>
        <translation>インシデント: %1</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>インシデント</translation>
    </message>
    <message>
        <source>Cordons</source>
        <translation>閉塞</translation>
    </message>
    <message>
        <source>Drains</source>
        <translation>ドレイン</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>見送り</translation>
    </message>
    <message>
        <source>Tenants hit</source>
        <translation>影響テナント</translation>
    </message>
    <message>
        <source>GPU-hours lost</source>
        <translation>損失 GPU 時間</translation>
    </message>
    <message>
        <source>Breaker trips</source>
        <translation>ブレーカー作動</translation>
    </message>
    <message>
        <source>The rehearsal was stopped.</source>
        <translation>リハーサルは停止されました。</translation>
    </message>
    <message>
        <source>Each line is a JSON object with &quot;time&quot;, &quot;node&quot;, and either &quot;kernel&quot; or &quot;metric&quot; and &quot;value&quot;.</source>
        <translation>各行は &quot;time&quot;、&quot;node&quot; と、&quot;kernel&quot; または &quot;metric&quot; と &quot;value&quot; を持つ JSON オブジェクトです。</translation>
    </message>
    <message>
        <source>It is longer than %1 KiB.</source>
        <translation>%1 KiB を超えています。</translation>
    </message>
    <message>
        <source>It is not a JSON object.</source>
        <translation>JSON オブジェクトではありません。</translation>
    </message>
    <message>
        <source>It names no node.</source>
        <translation>ノードの指定がありません。</translation>
    </message>
    <message>
        <source>Its time is not like 2026-03-01T10:00:00Z.</source>
        <translation>時刻が 2026-03-01T10:00:00Z の形式ではありません。</translation>
    </message>
    <message>
        <source>There are more than %1 nodes.</source>
        <translation>ノードが %1 台を超えています。</translation>
    </message>
    <message>
        <source>Its value is not a number.</source>
        <translation>値が数値ではありません。</translation>
    </message>
    <message>
        <source>It has neither a kernel line nor a metric.</source>
        <translation>カーネル行もメトリクスもありません。</translation>
    </message>
    <message>
        <source>The fleet cannot have %1 servers: the signals are of %2.</source>
        <translation>シグナルは %2 台分のため、フリートのサーバーを %1 台にはできません。</translation>
    </message>
    <message>
        <source>Give a size from %1 to %2.</source>
        <translation>%1 から %2 の台数を指定してください。</translation>
    </message>
    <message>
        <source>%1 = %2, from the %3</source>
        <translation>%1 = %2 (%3 より)</translation>
    </message>
    <message>
        <source>%1 rose by %2.</source>
        <translation>%1 が %2 増加しました。</translation>
    </message>
    <message>
        <source>%1 stood at %2 when first read.</source>
        <translation>%1 は初回読み取り時に %2 でした。</translation>
    </message>
    <message>
        <source>%1 is reported.</source>
        <translation>%1 が報告されています。</translation>
    </message>
    <message>
        <source>The GPU&apos;s clocks are held down by: %1.</source>
        <translation>GPU のクロックの抑制要因: %1。</translation>
    </message>
    <message>
        <source>%1 is %2, above the limit of %3.</source>
        <translation>%1 は %2 で、上限 %3 を超えています。</translation>
    </message>
    <message>
        <source>%1 is %2, below the limit of %3.</source>
        <translation>%1 は %2 で、下限 %3 を下回っています。</translation>
    </message>
    <message>
        <source>%1 is %2, and should be %3.</source>
        <translation>%1 は %2 ですが、%3 であるべきです。</translation>
    </message>
    <message>
        <source>The exporter lists %1 GPUs of %2.</source>
        <translation>エクスポーターが示す GPU は %2 基中 %1 基です。</translation>
    </message>
    <message>
        <source>It gives no readings.</source>
        <translation>測定値を返しません。</translation>
    </message>
    <message>
        <source>The GPU exporter answers, but its readings have not moved since %1.</source>
        <translation>GPU エクスポーターは応答しますが、測定値が %1 から変化していません。</translation>
    </message>
    <message>
        <source>%1: no answer since %2.</source>
        <translation>%1: %2 から応答がありません。</translation>
    </message>
    <message>
        <source>%1: no answer.</source>
        <translation>%1: 応答がありません。</translation>
    </message>
    <message>
        <source>The leak sensor has given no reading since %1.</source>
        <translation>漏液センサーの測定値が %1 からありません。</translation>
    </message>
    <message>
        <source>No source of its signals is switched on.</source>
        <translation>シグナルのソースがどれもオンになっていません。</translation>
    </message>
    <message>
        <source>A pattern is longer than %1 characters.</source>
        <translation>%1 文字を超えるパターンがあります。</translation>
    </message>
    <message>
        <source>Split it over several conditions.</source>
        <translation>複数の条件に分けてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a regular expression: %2.</source>
        <translation>「%1」は正規表現ではありません: %2。</translation>
    </message>
    <message>
        <source>Put a backslash before a bracket that is meant as itself.</source>
        <translation>括弧そのものを表すには、前にバックスラッシュを付けてください。</translation>
    </message>
    <message>
        <source>A condition names %1 signals.</source>
        <translation>シグナルを %1 個指定している条件があります。</translation>
    </message>
    <message>
        <source>Give each exactly one of: %1.</source>
        <translation>各条件に次のうち 1 つだけを指定してください: %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; means nothing for this signal.</source>
        <translation>「%1」はこのシグナルでは意味を持ちません。</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>指定できるもの: %1。</translation>
    </message>
    <message>
        <source>%1 holds the last code, and is no measure.</source>
        <translation>%1 は最後のコードを保持するもので、測定値ではありません。</translation>
    </message>
    <message>
        <source>Write &quot;xid: [48]&quot;, which reads both it and the kernel log.</source>
        <translation>これとカーネルログの両方を読む &quot;xid: [48]&quot; と書いてください。</translation>
    </message>
    <message>
        <source>%1 has no limit.</source>
        <translation>%1 に基準値がありません。</translation>
    </message>
    <message>
        <source>Add above, below or below_best.</source>
        <translation>above、below、below_best のいずれかを追加してください。</translation>
    </message>
    <message>
        <source>Every reading is either above %1 or below %2.</source>
        <translation>どの測定値も %1 超または %2 未満に該当します。</translation>
    </message>
    <message>
        <source>Make below the lower limit and above the upper.</source>
        <translation>below を下限、above を上限にしてください。</translation>
    </message>
    <message>
        <source>%1 has no reasons.</source>
        <translation>%1 に理由の指定がありません。</translation>
    </message>
    <message>
        <source>List some of: %1.</source>
        <translation>次から選んで列挙してください: %1。</translation>
    </message>
    <message>
        <source>It has %1 conditions.</source>
        <translation>条件が %1 個あります。</translation>
    </message>
    <message>
        <source>List from 1 to %1 under &quot;when&quot;.</source>
        <translation>&quot;when&quot; に 1 個から %1 個を列挙してください。</translation>
    </message>
    <message>
        <source>Its title or its runbook is too long.</source>
        <translation>タイトルまたは手順書が長すぎます。</translation>
    </message>
    <message>
        <source>Keep them to %1 and %2 characters.</source>
        <translation>それぞれ %1 文字と %2 文字以内にしてください。</translation>
    </message>
    <message>
        <source>It is about %1, for which no node is disturbed.</source>
        <translation>対象が %1 のため、ノードへの操作は行いません。</translation>
    </message>
    <message>
        <source>Write &quot;remedy: none&quot;, or &quot;about: hardware&quot;.</source>
        <translation>&quot;remedy: none&quot; または &quot;about: hardware&quot; と書いてください。</translation>
    </message>
    <message>
        <source>A machine that may be wet is never reset or powered.</source>
        <translation>濡れている可能性のあるマシンには、リセットも電源操作も決して行いません。</translation>
    </message>
    <message>
        <source>Write &quot;remedy: drain&quot;.</source>
        <translation>&quot;remedy: drain&quot; と書いてください。</translation>
    </message>
    <message>
        <source>It has a proof and no plan.</source>
        <translation>proof がありますが、プランがありません。</translation>
    </message>
    <message>
        <source>Name the plan that has those tests.</source>
        <translation>それらのテストを含むプランを指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a mode.</source>
        <translation>「%1」はモードではありません。</translation>
    </message>
    <message>
        <source>A condition lists more than %1 codes or names.</source>
        <translation>コードまたは名前が %1 個を超える条件があります。</translation>
    </message>
    <message>
        <source>Use ranges or wildcards.</source>
        <translation>範囲やワイルドカードを使ってください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a code.</source>
        <translation>「%1」はコードではありません。</translation>
    </message>
    <message>
        <source>Write a list such as [48, 144-150], or other, or any.</source>
        <translation>[48, 144-150] のようなリスト、other、any のいずれかを書いてください。</translation>
    </message>
    <message>
        <source>&quot;times&quot; and &quot;within&quot; go together, and times is at least 2.</source>
        <translation>&quot;times&quot; と &quot;within&quot; は併せて指定し、times は 2 以上にします。</translation>
    </message>
    <message>
        <source>Write both, as in &quot;times: 3, within: 1h&quot;, or neither.</source>
        <translation>&quot;times: 3, within: 1h&quot; のように両方を書くか、両方とも省略してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a rule&apos;s name.</source>
        <translation>「%1」はルールの名前として使えません。</translation>
    </message>
    <message>
        <source>Give it a &quot;name&quot; of up to 40 letters, digits and hyphens.</source>
        <translation>英字、数字、ハイフン 40 文字以内の &quot;name&quot; を付けてください。</translation>
    </message>
    <message>
        <source>There is no rule &quot;%1&quot; to change.</source>
        <translation>変更対象のルール「%1」はありません。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;? A new rule needs &quot;when&quot;.</source>
        <translation>「%1」ではありませんか? 新しいルールには &quot;when&quot; が必要です。</translation>
    </message>
    <message>
        <source>There are more than %1 rules.</source>
        <translation>ルールが %1 件を超えています。</translation>
    </message>
    <message>
        <source>Join some, or remove them.</source>
        <translation>統合するか削除してください。</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot;: %2</source>
        <translation>ルール「%1」: %2</translation>
    </message>
    <message>
        <source>SXid %1 was reported.</source>
        <translation>SXid %1 が報告されました。</translation>
    </message>
    <message>
        <source>The kernel logged %1.</source>
        <translation>カーネルが %1 を記録しました。</translation>
    </message>
    <message>
        <source>The kernel logged: %1</source>
        <translation>カーネルの記録: %1</translation>
    </message>
    <message>
        <source>That makes %1 within %2, and the limit is %3.</source>
        <translation>これで %2 以内に %1 回となり、上限は %3 回です。</translation>
    </message>
    <message>
        <source>%1 is not a usable url.</source>
        <translation>%1 は使用可能な url ではありません。</translation>
    </message>
    <message>
        <source>Write http://HOST:PORT/PATH or the same with https, without a user or a password.</source>
        <translation>ユーザーやパスワードを含めずに http://HOST:PORT/PATH (または https) と書いてください。</translation>
    </message>
    <message>
        <source>Write the ADDRESS:PORT to listen on, such as 0.0.0.0:5514.</source>
        <translation>0.0.0.0:5514 のように、待ち受ける ADDRESS:PORT を書いてください。</translation>
    </message>
    <message>
        <source>Scrape the exporters</source>
        <translation>エクスポーターをスクレイプ</translation>
    </message>
    <message>
        <source>Query Prometheus or Mimir</source>
        <translation>Prometheus または Mimir に問い合わせ</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a token&apos;s name.</source>
        <translation>「%1」はトークンの名前にできません。</translation>
    </message>
    <message>
        <source>Use up to 100 letters, digits, spaces and . _ @ + -</source>
        <translation>英字、数字、スペース、. _ @ + - を 100 文字以内で使ってください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a role.</source>
        <translation>「%1」はロールではありません。</translation>
    </message>
    <message>
        <source>Only the role tenant has a tenant, and only the others have sites.</source>
        <translation>テナントを持つのはロール tenant だけで、サイトを持つのはそれ以外のロールだけです。</translation>
    </message>
    <message>
        <source>Leave out the one that does not apply.</source>
        <translation>該当しないほうを省略してください。</translation>
    </message>
    <message>
        <source>Write https://HOST/PATH without a user or a password. Plain http is for this machine only.</source>
        <translation>ユーザーやパスワードを含めずに https://HOST/PATH と書いてください。平文の http はこのマシン内でのみ使えます。</translation>
    </message>
    <message>
        <source>Write env:NAME or file:PATH, and keep the secret itself out of hub.yaml.</source>
        <translation>env:NAME または file:PATH と書き、シークレット自体は hub.yaml に書かないでください。</translation>
    </message>
    <message>
        <source>Under tickets, &quot;%1&quot; is no name, or is used twice.</source>
        <translation>tickets の「%1」は名前として使えないか、重複しています。</translation>
    </message>
    <message>
        <source>Give each its own, of lower-case letters, digits and hyphens.</source>
        <translation>それぞれに英小文字、数字、ハイフンで固有の名前を付けてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no Jira project.</source>
        <translation>「%1」に Jira プロジェクトがありません。</translation>
    </message>
    <message>
        <source>Give its key, such as OPS, as &quot;project&quot;.</source>
        <translation>OPS などのキーを &quot;project&quot; に指定してください。</translation>
    </message>
    <message>
        <source>A limit is below 1, or second_person.bulk is below 0.</source>
        <translation>上限値が 1 未満か、second_person.bulk が 0 未満です。</translation>
    </message>
    <message>
        <source>Raise it, or leave it out.</source>
        <translation>値を大きくするか、省略してください。</translation>
    </message>
    <message>
        <source>oidc has no client_id, or no groups.</source>
        <translation>oidc に client_id または groups がありません。</translation>
    </message>
    <message>
        <source>Give the client&apos;s id, and a role for at least one group.</source>
        <translation>クライアントの ID と、1 つ以上のグループのロールを指定してください。</translation>
    </message>
    <message>
        <source>%1 asked for it, and somebody else has signed in since.</source>
        <translation>%1 が要求しましたが、その後に別の人がサインインしました。</translation>
    </message>
    <message>
        <source>%1 may act only at: %2.</source>
        <translation>%1 が操作できるのは次のみです: %2。</translation>
    </message>
    <message>
        <source>Ask somebody whose token has that site, or every site.</source>
        <translation>そのサイトまたは全サイトを対象とするトークンを持つ人に依頼してください。</translation>
    </message>
    <message>
        <source>The hub was restored from a backup older than this action, which then stood as &quot;%1&quot;. It is not carried out again.</source>
        <translation>ハブはこのアクションより古いバックアップから復元されました。当時の状態は「%1」でした。再実行はしません。</translation>
    </message>
    <message>
        <source>Look at how things are now, and ask again if need be.</source>
        <translation>現在の状況を確認し、必要ならもう一度要求してください。</translation>
    </message>
    <message>
        <source>It was asked for before the hub was restored or moved.</source>
        <translation>ハブの復元または移動より前に要求されたものです。</translation>
    </message>
    <message>
        <source>The console&apos;s clock has jumped, so the age of this action is not known.</source>
        <translation>コンソールの時計が飛んだため、このアクションの経過時間は不明です。</translation>
    </message>
    <message>
        <source>It had not reached the hub by %1.</source>
        <translation>%1 までにハブに届きませんでした。</translation>
    </message>
    <message>
        <source>It reached the hub %1 after it was asked for.</source>
        <translation>要求の %1後にハブに届きました。</translation>
    </message>
    <message>
        <source>%1 got there first, with &quot;%2&quot; at %3.</source>
        <translation>%1 が先に、%3 に「%2」を行いました。</translation>
    </message>
    <message>
        <source>It is one of %1 devices that %2 would disrupt.</source>
        <translation>%2 が中断させるデバイス %1 台のうちの 1 台です。</translation>
    </message>
    <message>
        <source>GPU temperature</source>
        <translation>GPU 温度</translation>
    </message>
    <message>
        <source>GPU memory temperature</source>
        <translation>GPU メモリ温度</translation>
    </message>
    <message>
        <source>Slowdown temperature</source>
        <translation>スローダウン温度</translation>
    </message>
    <message>
        <source>GPU power</source>
        <translation>GPU 電力</translation>
    </message>
    <message>
        <source>GPU power limit</source>
        <translation>GPU 電力上限</translation>
    </message>
    <message>
        <source>GPU energy</source>
        <translation>GPU 電力量</translation>
    </message>
    <message>
        <source>SM clock</source>
        <translation>SM クロック</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>メモリクロック</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>GPU 使用率</translation>
    </message>
    <message>
        <source>GPU memory used</source>
        <translation>GPU メモリ使用量</translation>
    </message>
    <message>
        <source>Throttle reasons</source>
        <translation>スロットリングの理由</translation>
    </message>
    <message>
        <source>Last Xid</source>
        <translation>最後の Xid</translation>
    </message>
    <message>
        <source>Single-bit ECC errors</source>
        <translation>シングルビット ECC エラー</translation>
    </message>
    <message>
        <source>Double-bit ECC errors</source>
        <translation>ダブルビット ECC エラー</translation>
    </message>
    <message>
        <source>Remapped rows</source>
        <translation>リマップ済みの行</translation>
    </message>
    <message>
        <source>Row remap pending</source>
        <translation>行リマップ適用待ち</translation>
    </message>
    <message>
        <source>Greatest PCIe width</source>
        <translation>最大 PCIe 幅</translation>
    </message>
    <message>
        <source>PCIe generation</source>
        <translation>PCIe 世代</translation>
    </message>
    <message>
        <source>PCIe replays</source>
        <translation>PCIe リプレイ</translation>
    </message>
    <message>
        <source>PCIe traffic</source>
        <translation>PCIe トラフィック</translation>
    </message>
    <message>
        <source>NVLink recoveries</source>
        <translation>NVLink リカバリー</translation>
    </message>
    <message>
        <source>NVLink traffic</source>
        <translation>NVLink トラフィック</translation>
    </message>
    <message>
        <source>Boot time</source>
        <translation>ブート時刻</translation>
    </message>
    <message>
        <source>Corrected DIMM errors</source>
        <translation>訂正済み DIMM エラー</translation>
    </message>
    <message>
        <source>Uncorrected DIMM errors</source>
        <translation>未訂正 DIMM エラー</translation>
    </message>
    <message>
        <source>RDMA port down</source>
        <translation>RDMA ポートダウン</translation>
    </message>
    <message>
        <source>RDMA link drops</source>
        <translation>RDMA リンク断</translation>
    </message>
    <message>
        <source>RDMA link recoveries</source>
        <translation>RDMA リンクリカバリー</translation>
    </message>
    <message>
        <source>InfiniBand symbol errors</source>
        <translation>InfiniBand シンボルエラー</translation>
    </message>
    <message>
        <source>InfiniBand integrity errors</source>
        <translation>InfiniBand 整合性エラー</translation>
    </message>
    <message>
        <source>RDMA receive errors</source>
        <translation>RDMA 受信エラー</translation>
    </message>
    <message>
        <source>RDMA discards</source>
        <translation>RDMA 破棄</translation>
    </message>
    <message>
        <source>RDMA traffic</source>
        <translation>RDMA トラフィック</translation>
    </message>
    <message>
        <source>RoCE transport errors</source>
        <translation>RoCE トランスポートエラー</translation>
    </message>
    <message>
        <source>Ethernet carrier losses</source>
        <translation>Ethernet キャリア喪失</translation>
    </message>
    <message>
        <source>Received optical power</source>
        <translation>受光パワー</translation>
    </message>
    <message>
        <source>Optical margin</source>
        <translation>光マージン</translation>
    </message>
    <message>
        <source>Optic temperature</source>
        <translation>光モジュール温度</translation>
    </message>
    <message>
        <source>Drive failing</source>
        <translation>ドライブの故障兆候</translation>
    </message>
    <message>
        <source>Drive media errors</source>
        <translation>ドライブのメディアエラー</translation>
    </message>
    <message>
        <source>Drive wear</source>
        <translation>ドライブの消耗度</translation>
    </message>
    <message>
        <source>Power capacity</source>
        <translation>電力容量</translation>
    </message>
    <message>
        <source>Inlet temperature</source>
        <translation>吸気温度</translation>
    </message>
    <message>
        <source>Coolant supply</source>
        <translation>冷却液供給</translation>
    </message>
    <message>
        <source>Coolant return</source>
        <translation>冷却液戻り</translation>
    </message>
    <message>
        <source>Coolant flow</source>
        <translation>冷却液流量</translation>
    </message>
    <message>
        <source>Fan or pump fault</source>
        <translation>ファンまたはポンプの障害</translation>
    </message>
    <message>
        <source>Power supply fault</source>
        <translation>電源ユニットの障害</translation>
    </message>
    <message>
        <source>Sensor in a critical state</source>
        <translation>重大状態のセンサー</translation>
    </message>
    <message>
        <source>GPUs missing</source>
        <translation>GPU 欠落</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>無応答</translation>
    </message>
    <message>
        <source>Frozen readings</source>
        <translation>測定値のフリーズ</translation>
    </message>
    <message>
        <source>Leak sensor silent</source>
        <translation>漏液センサー無応答</translation>
    </message>
    <message>
        <source>Collector down</source>
        <translation>コレクター停止</translation>
    </message>
    <message>
        <source>Clock offset</source>
        <translation>時計のずれ</translation>
    </message>
    <message>
        <source>The page holds no series of a GPU. Check that it is dcgm-exporter&apos;s, that the exporter reaches DCGM&apos;s host engine, and that the driver is loaded.</source>
        <translation>ページに GPU の系列がありません。dcgm-exporter のページであること、エクスポーターが DCGM のホストエンジンに接続できること、ドライバーがロードされていることを確認してください。</translation>
    </message>
    <message>
        <source>The page holds none of node_exporter&apos;s series. Check its url.</source>
        <translation>ページに node_exporter の系列がありません。url を確認してください。</translation>
    </message>
    <message>
        <source>GPU exporter</source>
        <translation>GPU エクスポーター</translation>
    </message>
    <message>
        <source>Node exporter</source>
        <translation>ノードエクスポーター</translation>
    </message>
    <message>
        <source>Kernel log</source>
        <translation>カーネルログ</translation>
    </message>
    <message>
        <source>Alertmanager</source>
        <translation>Alertmanager</translation>
    </message>
    <message>
        <source>slot %1</source>
        <translation>スロット %1</translation>
    </message>
    <message>
        <source>serial %1</source>
        <translation>シリアル %1</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共通</translation>
    </message>
    <message>
        <source>Incident</source>
        <translation>インシデント</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>検出内容</translation>
    </message>
    <message>
        <source>Runbook</source>
        <translation>手順書</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次</translation>
    </message>
    <message>
        <source>So far:</source>
        <translation>これまでの経過:</translation>
    </message>
    <message>
        <source>The end of %1:</source>
        <translation>%1 の末尾:</translation>
    </message>
    <message>
        <source>%1 needs repair: %2</source>
        <translation>%1 は修理が必要です: %2</translation>
    </message>
    <message>
        <source>Not acknowledged. %1</source>
        <translation>未確認です。%1</translation>
    </message>
    <message numerus="yes">
        <source>%n critical incident(s)</source>
        <translation>
            <numerusform>重大なインシデント %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>監視中</translation>
    </message>
    <message>
        <source>Not watched for %1</source>
        <translation>%1 未監視</translation>
    </message>
    <message>
        <source>Nobody is watching</source>
        <translation>監視なし</translation>
    </message>
    <message>
        <source>Telemetry is off</source>
        <translation>テレメトリ オフ</translation>
    </message>
    <message>
        <source>Automation paused</source>
        <translation>自動化一時停止中</translation>
    </message>
    <message>
        <source>Automation on</source>
        <translation>自動化オン</translation>
    </message>
    <message>
        <source>Breaker tripped</source>
        <translation>ブレーカー作動中</translation>
    </message>
    <message>
        <source>Breaker closed</source>
        <translation>ブレーカー正常</translation>
    </message>
    <message>
        <source>Automation was paused by %1 at %2: %3</source>
        <translation>%1 が %2 に自動化を一時停止しました: %3</translation>
    </message>
    <message>
        <source>Leak at %1, since %2.</source>
        <translation>%1 で漏液 (%2 から)。</translation>
    </message>
    <message>
        <source>Leak at %1, reported at %2. A sensor that reads dry again is no inspection.</source>
        <translation>%1 で漏液 (%2 に報告)。センサーが再び乾燥を示しても、点検の代わりにはなりません。</translation>
    </message>
    <message>
        <source>Call the facility: remediation.emergency_contact names nobody.</source>
        <translation>設備担当に連絡してください。remediation.emergency_contact は未設定です。</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>%1 に連絡</translation>
    </message>
    <message>
        <source>The rack&apos;s own protection has reported nothing.</source>
        <translation>ラックの保護機能からの報告はありません。</translation>
    </message>
    <message>
        <source>The rack&apos;s own protection reports: %1</source>
        <translation>ラックの保護機能の報告: %1</translation>
    </message>
    <message>
        <source>Below it or on its loop: %1 (%2 of %3 held until inspected).</source>
        <translation>下方または同じループ上: %1 (%3 台中 %2 台を点検まで保留)。</translation>
    </message>
    <message>
        <source>%1 has a permit to touch %2.</source>
        <translation>%1 が %2 の作業許可を保持しています。</translation>
    </message>
    <message>
        <source>The console shuts no valve and cuts no power.</source>
        <translation>コンソールはバルブの閉止も電源の遮断も行いません。</translation>
    </message>
    <message>
        <source>Leak hold</source>
        <translation>漏液保留</translation>
    </message>
    <message>
        <source>Outside cordon</source>
        <translation>外部の閉塞</translation>
    </message>
    <message>
        <source>Nobody is watching its signals</source>
        <translation>シグナルは監視されていません</translation>
    </message>
    <message>
        <source>Unacknowledged</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>Waits for a person</source>
        <translation>人の対応待ち</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>自分の担当</translation>
    </message>
    <message>
        <source>Escalated</source>
        <translation>エスカレーション済み</translation>
    </message>
    <message>
        <source>Back in %1</source>
        <translation>%1後に再表示</translation>
    </message>
    <message>
        <source>GPUs lost</source>
        <translation>損失 GPU</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>段階</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>発生日時</translation>
    </message>
    <message>
        <source>%1 (in the custody of %2)</source>
        <translation>%1 (%2 の管理下)</translation>
    </message>
    <message>
        <source>Automation cordons %1. Work that is running there goes on.</source>
        <translation>自動化が %1 を閉塞します。実行中の処理は継続します。</translation>
    </message>
    <message>
        <source>Automation cordons and drains %1, which moves or ends the work on it.</source>
        <translation>自動化が %1 を閉塞してドレインします。実行中の処理は移動または終了されます。</translation>
    </message>
    <message>
        <source>Automation cordons and drains %1, which moves or ends the work on it, and sends it to repair.</source>
        <translation>自動化が %1 を閉塞してドレインし、修理に回します。実行中の処理は移動または終了されます。</translation>
    </message>
    <message>
        <source>Automation cordons and drains %1, which moves or ends the work on it. Then comes this remedy: %2. A load test that passes returns it to service; one that fails leads to the next remedy, up to a power cycle and repair.</source>
        <translation>自動化が %1 を閉塞してドレインします。実行中の処理は移動または終了されます。続いて次の対処を行います: %2。負荷テストに合格すればサービスに戻り、不合格なら電源再投入や修理まで、順に次の対処へ進みます。</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>未達</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1 超過</translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s) lost</source>
        <translation>
            <numerusform>GPU %n 基損失</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s) unseen</source>
        <translation>
            <numerusform>GPU %n 基未検出</numerusform>
        </translation>
    </message>
    <message>
        <source>Already so when first read, at %1. It may be long past.</source>
        <translation>%1 の初回読み取り時にすでにこの状態でした。かなり前のことかもしれません。</translation>
    </message>
    <message>
        <source>%1 times, first at %2, last at %3 (%4)</source>
        <translation>%1 回、初回 %2、最終 %3 (%4)</translation>
    </message>
    <message>
        <source>%1, and still so</source>
        <translation>%1、現在も継続</translation>
    </message>
    <message>
        <source>Since %1, and still so</source>
        <translation>%1 から現在も継続</translation>
    </message>
    <message>
        <source>Once, at %1 (%2)</source>
        <translation>1 回、%1 (%2)</translation>
    </message>
    <message>
        <source>Resolved at %1.</source>
        <translation>%1 に解決しました。</translation>
    </message>
    <message>
        <source>Automation has nothing to do.</source>
        <translation>自動化が行うことはありません。</translation>
    </message>
    <message>
        <source>%1 (at %2, in %3)</source>
        <translation>%1 (%2、%3後)</translation>
    </message>
    <message>
        <source>Acknowledged by %1 at %2</source>
        <translation>%1 が %2 に確認</translation>
    </message>
    <message>
        <source>Not acknowledged, and escalated at %1</source>
        <translation>未確認のため %1 にエスカレーション</translation>
    </message>
    <message>
        <source>Not acknowledged</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>Assigned to %1</source>
        <translation>担当: %1</translation>
    </message>
    <message>
        <source>Shelved by %1 until %2: %3</source>
        <translation>%1 が %2 まで棚上げ: %3</translation>
    </message>
    <message>
        <source>The spare %1 (%2) takes its place.</source>
        <translation>予備品 %1 (%2) が代わりに入ります。</translation>
    </message>
    <message>
        <source>No spare has been allocated.</source>
        <translation>予備品は割り当てられていません。</translation>
    </message>
    <message>
        <source>It has been in repair too often, and is proposed for retirement.</source>
        <translation>修理の回数が多すぎるため、廃棄を提案します。</translation>
    </message>
    <message>
        <source>The nodes are treated one by one again, as if they had no cause in common.</source>
        <translation>共通の原因がないものとして、ノードを再び 1 台ずつ扱います。</translation>
    </message>
    <message>
        <source>Automation had given up, and tries again.</source>
        <translation>断念していた自動化が再試行します。</translation>
    </message>
    <message>
        <source>Budgets, the breaker and permits still apply.</source>
        <translation>許容枠、ブレーカー、作業許可は引き続き適用されます。</translation>
    </message>
    <message>
        <source>The incident ends. Nodes that the leak may have reached stay held until each one&apos;s inspection is recorded.</source>
        <translation>インシデントは終了します。漏液が及んだ可能性のあるノードは、それぞれの点検が記録されるまで保留のままです。</translation>
    </message>
    <message>
        <source>The shared cause ends, for %1.</source>
        <translation>%1 について共通原因が終了します。</translation>
    </message>
    <message>
        <source>Automation stops and lifts its own cordon from %1, with no load test. Other holds stay, and a node in repair stays there. A fault that comes back opens a new incident.</source>
        <translation>自動化は停止し、負荷テストなしで %1 の自らの閉塞を解除します。他の保留は維持され、修理中のノードは修理のままです。障害が再発すると新しいインシデントが発生します。</translation>
    </message>
    <message>
        <source>The incident ends. A fault that comes back opens a new one.</source>
        <translation>インシデントは終了します。障害が再発すると新しいインシデントが発生します。</translation>
    </message>
    <message>
        <source>Asked by %1.</source>
        <translation>%1 が要求しました。</translation>
    </message>
    <message>
        <source>Asked by %1: %2</source>
        <translation>%1 が要求: %2</translation>
    </message>
    <message>
        <source>%1, by the guard &quot;%2&quot;: %3</source>
        <translation>%1 (ガード「%2」): %3</translation>
    </message>
    <message>
        <source>Return to service</source>
        <translation>サービスに戻す</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>予定</translation>
    </message>
    <message>
        <source>Capture evidence</source>
        <translation>証跡を取得</translation>
    </message>
    <message>
        <source>Reset the GPUs</source>
        <translation>GPU をリセット</translation>
    </message>
    <message>
        <source>Reboot and wait for the boot</source>
        <translation>再起動してブートを待つ</translation>
    </message>
    <message>
        <source>may run to its end</source>
        <translation>最後まで実行可能</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ended with the status %2. %3</source>
        <translation>「%1」はステータス %2 で終了しました。%3</translation>
    </message>
    <message>
        <source>Sent; waiting for the machine to boot.</source>
        <translation>送信しました。マシンのブートを待っています。</translation>
    </message>
    <message>
        <source>It is up again, with a new boot id.</source>
        <translation>新しいブート ID で再び起動しました。</translation>
    </message>
    <message>
        <source>After %1 it has not rebooted.</source>
        <translation>%1 経っても再起動していません。</translation>
    </message>
    <message>
        <source>After %1 it has not come back. %2</source>
        <translation>%1 経っても復帰していません。%2</translation>
    </message>
    <message>
        <source>Look at the machine&apos;s console, or power-cycle it.</source>
        <translation>マシンのコンソールを確認するか、電源を再投入してください。</translation>
    </message>
    <message>
        <source>It is not known whether the GPUs were reset. %1</source>
        <translation>GPU がリセットされたかどうかは不明です。%1</translation>
    </message>
    <message>
        <source>It was not sent again. Reboot the node.</source>
        <translation>再送信はしていません。ノードを再起動してください。</translation>
    </message>
    <message>
        <source>No reply was recorded.</source>
        <translation>応答の記録がありません。</translation>
    </message>
    <message>
        <source>The GPUs were reset.</source>
        <translation>GPU をリセットしました。</translation>
    </message>
    <message>
        <source>Nothing was sent. Look at the node, and ask again if it is still right.</source>
        <translation>何も送信していません。ノードを確認し、問題がなければもう一度要求してください。</translation>
    </message>
    <message>
        <source>Its work cannot be checked. %1</source>
        <translation>実行中の処理を確認できません。%1</translation>
    </message>
    <message>
        <source>Its scheduler no longer has it cordoned.</source>
        <translation>スケジューラー上の閉塞が解除されています。</translation>
    </message>
    <message>
        <source>Work has arrived since this was asked: %1.</source>
        <translation>要求後に処理が割り当てられました: %1。</translation>
    </message>
    <message>
        <source>Every GPU of the node is reset through its own system. Work that is using one ends.</source>
        <translation>ノードのシステムからすべての GPU をリセットします。GPU を使用中の処理は終了します。</translation>
    </message>
    <message>
        <source>Its system is told to reboot, and whatever runs on it ends. It is done once it is up again.</source>
        <translation>システムに再起動を指示し、実行中のものはすべて終了します。再び起動すると完了です。</translation>
    </message>
    <message>
        <source>It takes no new work until it has been repaired and burnt in. A spare of its model, if there is one, joins its cluster. Work that is running is not moved.</source>
        <translation>修理とバーンインが済むまで新しい処理を受け付けません。同じモデルの予備品があれば、クラスターに加わります。実行中の処理は移動しません。</translation>
    </message>
    <message>
        <source>It is set aside for the tenant, who sees it in Radar as upcoming. It stays in our custody. &quot;none&quot; frees it.</source>
        <translation>テナント用に確保され、Radar に提供予定として表示されます。自社管理のままです。&quot;none&quot; で解放します。</translation>
    </message>
    <message>
        <source>Its cluster decides its scheduler and its budget here. Nothing is changed in any scheduler. &quot;none&quot; takes it out.</source>
        <translation>クラスターにより、本製品でのスケジューラーと許容枠が決まります。スケジューラー側は何も変更しません。&quot;none&quot; でクラスターから外します。</translation>
    </message>
    <message>
        <source>An incident is opened, with your reason as its finding. Nothing is done to the node.</source>
        <translation>入力した理由を所見としてインシデントを作成します。ノードには何も行いません。</translation>
    </message>
    <message>
        <source>Write the window as 2027-03-01 02:00/4h. Its tenant sees it, with your reason, in Radar. Once they approve, work on the node in that window needs no second person.</source>
        <translation>時間枠は 2027-03-01 02:00/4h のように書きます。理由とともに Radar でテナントに表示されます。テナントが承認すると、その時間枠内のノードの作業に 2 人目の承認は不要です。</translation>
    </message>
    <message>
        <source>%1 instead…</source>
        <translation>代わりに%1…</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>理由は?</translation>
    </message>
    <message>
        <source>Open its incident</source>
        <translation>インシデントを開く</translation>
    </message>
    <message>
        <source>The node now</source>
        <translation>ノードの現状</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>実施内容</translation>
    </message>
    <message>
        <source>Cancel the rest</source>
        <translation>残りをキャンセル</translation>
    </message>
    <message>
        <source>Resume the cancelled ones…</source>
        <translation>キャンセル分を再開…</translation>
    </message>
    <message>
        <source>Retry the failed ones…</source>
        <translation>失敗分を再試行…</translation>
    </message>
    <message>
        <source>Asked by %1 at %2</source>
        <translation>%1 が %2 に要求</translation>
    </message>
    <message>
        <source>They come from node_exporter.</source>
        <translation>node_exporter から取得します。</translation>
    </message>
    <message>
        <source>They come from BMCs that have such a sensor.</source>
        <translation>該当するセンサーを持つ BMC から取得します。</translation>
    </message>
    <message>
        <source>They come from BMCs: switch on &quot;telemetry.bmcs&quot; in the settings.</source>
        <translation>BMC から取得します。設定で &quot;telemetry.bmcs&quot; をオンにしてください。</translation>
    </message>
    <message>
        <source>Set &quot;telemetry.metrics&quot; to &quot;direct&quot; or &quot;prometheus&quot; in the settings.</source>
        <translation>設定で &quot;telemetry.metrics&quot; を &quot;direct&quot; または &quot;prometheus&quot; にしてください。</translation>
    </message>
    <message>
        <source>They come from dcgm-exporter, if its list of counters has them.</source>
        <translation>カウンターの一覧に含まれていれば、dcgm-exporter から取得します。</translation>
    </message>
    <message>
        <source>No readings in this range.</source>
        <translation>この範囲に測定値はありません。</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>測定値なし</translation>
    </message>
    <message>
        <source>No reading for %1</source>
        <translation>%1 測定値なし</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 で %1</translation>
    </message>
    <message>
        <source>Some were not heard</source>
        <translation>一部未受信</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>ほか %L1 件</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>カーソル</translation>
    </message>
    <message>
        <source>Shift+← →</source>
        <translation>Shift+← →</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>パン</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>マーク</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>ライブ</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy it now. It is shown only this once.</source>
        <translation>今すぐコピーしてください。表示は今回限りです。</translation>
    </message>
    <message>
        <source>Leave it empty for single sign-on</source>
        <translation>シングルサインオンの場合は空欄</translation>
    </message>
    <message>
        <source>Open %1 in a browser, and enter the code %2.</source>
        <translation>ブラウザーで %1 を開き、コード %2 を入力してください。</translation>
    </message>
    <message>
        <source>Sign in to the hub</source>
        <translation>ハブにサインイン</translation>
    </message>
    <message>
        <source>Use your company&apos;s sign-on, or a token from the hub&apos;s admin. It is kept, sealed, in this console&apos;s store.</source>
        <translation>会社のサインオンか、ハブの管理者が発行したトークンを使います。暗号化してこのコンソールのストアに保管します。</translation>
    </message>
    <message>
        <source>Keep their whole history, for an audit</source>
        <translation>監査用に全履歴を保持</translation>
    </message>
    <message>
        <source>Choose at least one site.</source>
        <translation>サイトを 1 つ以上選んでください。</translation>
    </message>
    <message>
        <source>Sites on this console</source>
        <translation>このコンソールのサイト</translation>
    </message>
    <message>
        <source>These can be read and worked on without a network. With all of them chosen, new sites come too.</source>
        <translation>これらはネットワークなしで参照と作業ができます。すべて選ぶと、新しいサイトも追加されます。</translation>
    </message>
    <message>
        <source>Follow these</source>
        <translation>これらを同期</translation>
    </message>
    <message>
        <source>As the journal will name its holder</source>
        <translation>ジャーナルに記録される保持者名</translation>
    </message>
    <message>
        <source>For</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>有効期間</translation>
    </message>
    <message>
        <source>The tenant, as its devices name it</source>
        <translation>デバイスに設定されているテナント名</translation>
    </message>
    <message>
        <source>Every site; or name some, with commas</source>
        <translation>全サイト、またはカンマ区切りで指定</translation>
    </message>
    <message>
        <source>New token</source>
        <translation>新規トークン</translation>
    </message>
    <message>
        <source>A tenant&apos;s token opens Radar for its own nodes, and nothing else.</source>
        <translation>テナントのトークンで使えるのは、自身のノードの Radar だけです。</translation>
    </message>
    <message>
        <source>Make it</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Add a webhook</source>
        <translation>Webhook の追加</translation>
    </message>
    <message>
        <source>It is sent every tenant&apos;s events and the provider&apos;s own, in order, signed with a secret that the hub makes.</source>
        <translation>全テナントと事業者のイベントを、ハブが生成するシークレットで署名して順に送信します。</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Cancel it</source>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Cancel the window…</source>
        <translation>時間枠をキャンセル…</translation>
    </message>
    <message>
        <source>Its tenant is told, and its approval ends.</source>
        <translation>テナントに通知され、承認は失効します。</translation>
    </message>
    <message>
        <source>New token…</source>
        <translation>新規トークン…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>失効…</translation>
    </message>
    <message>
        <source>It stops working at once, and what its holder has queued is refused.</source>
        <translation>直ちに使えなくなり、保持者がキューに入れたものは拒否されます。</translation>
    </message>
    <message>
        <source>Add a webhook…</source>
        <translation>Webhook を追加…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Nothing more is sent to it, and its dead letters go with it.</source>
        <translation>以後は何も送信されず、デッドレターも削除されます。</translation>
    </message>
    <message>
        <source>Try again…</source>
        <translation>再試行…</translation>
    </message>
    <message>
        <source>It arrives after later events, with the id that it had.</source>
        <translation>元の ID のまま、後続のイベントより後に届きます。</translation>
    </message>
    <message>
        <source>To send</source>
        <translation>送信待ち</translation>
    </message>
    <message>
        <source>Open a console on it</source>
        <translation>コンソールで開く</translation>
    </message>
    <message>
        <source>This console works alone</source>
        <translation>このコンソールは単独で動作中</translation>
    </message>
    <message>
        <source>With a hub, many consoles share one fleet and keep working when the network is gone. The hub runs the engine, decides who may do what, and tells tenants and ticket systems of faults.</source>
        <translation>ハブを使うと、複数のコンソールで 1 つのフリートを共有でき、ネットワークが切れても作業を続けられます。ハブはエンジンを実行し、権限を管理し、テナントとチケットシステムに障害を通知します。</translation>
    </message>
    <message>
        <source>Join a hub</source>
        <translation>ハブに参加</translation>
    </message>
    <message>
        <source>Make this store a hub</source>
        <translation>このストアをハブにする</translation>
    </message>
    <message>
        <source>Close the console, and run this. The history stays whole.</source>
        <translation>コンソールを閉じて、これを実行してください。履歴はすべて残ります。</translation>
    </message>
    <message>
        <source>Try one</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>&quot;fleet-console --demo-hub&quot; opens two consoles on a simulated hall, each with a switch that cuts its network.</source>
        <translation>&quot;fleet-console --demo-hub&quot; は模擬ホールでコンソールを 2 つ開きます。それぞれにネットワークを切断するスイッチがあります。</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>サインアウト</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>今すぐ同期</translation>
    </message>
    <message>
        <source>Sites…</source>
        <translation>サイト…</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>サインイン…</translation>
    </message>
    <message>
        <source>last heard %1</source>
        <translation>最終受信 %1</translation>
    </message>
    <message>
        <source>This needs the role %1, and you have %2.</source>
        <translation>ロール %1 が必要ですが、あなたのロールは %2 です。</translation>
    </message>
    <message>
        <source>Too late: it will not run</source>
        <translation>期限超過: 実行されません</translation>
    </message>
    <message>
        <source>Expires in %1</source>
        <translation>%1後に期限切れ</translation>
    </message>
    <message>
        <source>Nothing waits to be sent. What you ask for while offline is kept here.</source>
        <translation>送信待ちはありません。オフライン中の要求はここに保持されます。</translation>
    </message>
    <message>
        <source>This list is on the hub. %1</source>
        <translation>この一覧はハブ上にあります。%1</translation>
    </message>
    <message>
        <source>This needs the role %1.</source>
        <translation>ロール %1 が必要です。</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>ハブ</translation>
    </message>
    <message>
        <source>Pause all automation</source>
        <translation>すべての自動化を一時停止</translation>
    </message>
    <message>
        <source>Rules go on finding faults and opening incidents, but nothing that they ask for starts, at any site, until a lead resumes. What people ask for is not affected.</source>
        <translation>ルールは障害の検出とインシデントの作成を続けますが、シフトリーダーが再開するまで、どのサイトでもルールが要求するものは開始されません。人による要求には影響しません。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>一時停止…</translation>
    </message>
    <message>
        <source>Resume…</source>
        <translation>再開…</translation>
    </message>
    <message>
        <source>Signals were last judged: %1</source>
        <translation>シグナルの最終判定: %1</translation>
    </message>
    <message>
        <source>%1: %2 of %3 disruptions in %4</source>
        <translation>%1: %4 内の中断 %2 / %3 件</translation>
    </message>
    <message>
        <source>What open incidents wait for is checked again, and goes on within its budgets and the breaker.</source>
        <translation>未解決のインシデントが待っている処理を再確認し、許容枠とブレーカーの範囲内で続行します。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Copy line</source>
        <translation>行をコピー</translation>
    </message>
    <message>
        <source>Open rule</source>
        <translation>ルールを開く</translation>
    </message>
    <message>
        <source>Rule %1, version %2 (%3)</source>
        <translation>ルール %1、バージョン %2 (%3)</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Shared cause</source>
        <translation>共通原因</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>検出内容</translation>
    </message>
    <message>
        <source>and %1 more, which &quot;fleetctl incident show&quot; lists</source>
        <translation>ほか %1 件 (&quot;fleetctl incident show&quot; で一覧表示)</translation>
    </message>
    <message>
        <source>To be inspected</source>
        <translation>要点検</translation>
    </message>
    <message>
        <source>Not held</source>
        <translation>保留なし</translation>
    </message>
    <message>
        <source>They share: %1.</source>
        <translation>共通点: %1。</translation>
    </message>
    <message>
        <source>Below it, or on its loop:</source>
        <translation>下方または同じループ上:</translation>
    </message>
    <message>
        <source>Assign the incident</source>
        <translation>インシデントの割り当て</translation>
    </message>
    <message>
        <source>Give a login, or nothing to leave it with nobody.</source>
        <translation>ログイン名を入力します。空欄の場合は担当者なしになります。</translation>
    </message>
    <message>
        <source>Why it can wait</source>
        <translation>後回しにできる理由</translation>
    </message>
    <message>
        <source>Snooze the incident</source>
        <translation>インシデントのスヌーズ</translation>
    </message>
    <message>
        <source>It waits on the shelf, for seven days at most. A different or worse fault brings it back sooner. Automation goes on.</source>
        <translation>最大 7 日間棚上げします。別の障害やより深刻な障害が起きると早く戻ります。自動化は継続します。</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>What was found or done</source>
        <translation>判明したこと、実施したこと</translation>
    </message>
    <message>
        <source>Resolve the incident</source>
        <translation>インシデントの解決</translation>
    </message>
    <message>
        <source>Approve the remedy for %1</source>
        <translation>%1 への対処を承認</translation>
    </message>
    <message>
        <source>Show its steps</source>
        <translation>ステップを表示</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Save the evidence</source>
        <translation>証跡を保存</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>テキスト (*.txt)</translation>
    </message>
    <message>
        <source>Assign…</source>
        <translation>割り当て…</translation>
    </message>
    <message>
        <source>Snooze…</source>
        <translation>スヌーズ…</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>キューに戻す</translation>
    </message>
    <message>
        <source>Resolve…</source>
        <translation>解決…</translation>
    </message>
    <message>
        <source>Nothing is on the shelf. Snooze a known fault to put it here for a time.</source>
        <translation>棚上げ中のものはありません。既知の障害をスヌーズすると、一定時間ここに置かれます。</translation>
    </message>
    <message>
        <source>No incident has been resolved yet.</source>
        <translation>解決済みのインシデントはまだありません。</translation>
    </message>
    <message>
        <source>No incident is open.</source>
        <translation>未解決のインシデントはありません。</translation>
    </message>
    <message>
        <source>No incident is open, but nobody is watching, so no fault would be found.</source>
        <translation>未解決のインシデントはありませんが、監視されていないため障害は検出されません。</translation>
    </message>
    <message>
        <source>No fault can be found while telemetry is off. Choose where signals come from under Settings.</source>
        <translation>テレメトリがオフの間は障害を検出できません。「設定」でシグナルの取得元を選んでください。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Shelved</source>
        <translation>棚上げ</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Tenants…</source>
        <translation>テナント…</translation>
    </message>
    <message>
        <source>Alt+A</source>
        <translation>Alt+A</translation>
    </message>
    <message>
        <source>Alt+N</source>
        <translation>Alt+N</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Alt+S</source>
        <translation>Alt+S</translation>
    </message>
    <message>
        <source>Alt+R</source>
        <translation>Alt+R</translation>
    </message>
    <message>
        <source>The filter leaves out all %1.</source>
        <translation>フィルターにより %1 件すべてが除外されています。</translation>
    </message>
    <message>
        <source>Queue (%L1)</source>
        <translation>キュー (%L1)</translation>
    </message>
    <message>
        <source>Shelved (%L1)</source>
        <translation>棚上げ (%L1)</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Record inspection…</source>
        <translation>点検を記録…</translation>
    </message>
    <message>
        <source>Retire…</source>
        <translation>廃棄…</translation>
    </message>
    <message>
        <source>Remediation</source>
        <translation>対処</translation>
    </message>
    <message>
        <source>Drain all of %1…</source>
        <translation>%1 全体をドレイン…</translation>
    </message>
    <message>
        <source>%1 (incident %2)</source>
        <translation>%1 (インシデント %2)</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>ポリシー</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>連絡先</translation>
    </message>
    <message>
        <source>No device names a tenant. Type a name to add one.</source>
        <translation>テナントが設定されたデバイスはありません。追加するには名前を入力してください。</translation>
    </message>
    <message>
        <source>From a fault until the node is back. The site&apos;s is %1</source>
        <translation>障害からノード復帰までの時間。サイトの値は %1</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>テナント</translation>
    </message>
    <message>
        <source>A faulty node in a tenant&apos;s custody is always cordoned and reported. The policy says whether automation may also drain, reset and reboot it.</source>
        <translation>テナント管理下の障害ノードは、必ず閉塞して報告します。自動化がドレイン、リセット、再起動も行えるかはポリシーで決めます。</translation>
    </message>
    <message>
        <source>%1 is saved.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>メモを入力</translation>
    </message>
    <message>
        <source>Attach a file…</source>
        <translation>ファイルを添付…</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>証跡</translation>
    </message>
    <message>
        <source>Attach evidence</source>
        <translation>証跡を添付</translation>
    </message>
    <message>
        <source>°C</source>
        <translation>°C</translation>
    </message>
    <message>
        <source>W</source>
        <translation>W</translation>
    </message>
    <message>
        <source>MHz</source>
        <translation>MHz</translation>
    </message>
    <message>
        <source>Busy %</source>
        <translation>使用率 %</translation>
    </message>
    <message>
        <source>DBE</source>
        <translation>DBE</translation>
    </message>
    <message>
        <source>Held down by</source>
        <translation>抑制要因</translation>
    </message>
    <message>
        <source>No GPU has been read. Set up telemetry under Settings.</source>
        <translation>読み取った GPU はありません。「設定」でテレメトリを設定してください。</translation>
    </message>
    <message>
        <source>All charts</source>
        <translation>すべてのグラフ</translation>
    </message>
    <message>
        <source>Telemetry</source>
        <translation>テレメトリ</translation>
    </message>
    <message>
        <source>Open the incident</source>
        <translation>インシデントを開く</translation>
    </message>
    <message>
        <source>Its owner lifts it in the scheduler.</source>
        <translation>所有者がスケジューラーで解除します。</translation>
    </message>
    <message>
        <source>no owner</source>
        <translation>担当者なし</translation>
    </message>
    <message>
        <source>Nothing else needs attention.</source>
        <translation>他に対応が必要なものはありません。</translation>
    </message>
    <message>
        <source>Open incidents</source>
        <translation>未解決のインシデント</translation>
    </message>
    <message>
        <source>Ctrl+1…0</source>
        <translation>Ctrl+1…0</translation>
    </message>
    <message>
        <source>%L1 shelved</source>
        <translation>棚上げ %L1</translation>
    </message>
    <message>
        <source>None is known: nobody is watching.</source>
        <translation>監視されていないため、把握しているものはありません。</translation>
    </message>
    <message>
        <source>by rules and BMC</source>
        <translation>ルールとBMC</translation>
    </message>
    <message>
        <source>The rules and the guards run over recorded signals, and nothing is touched. A cordon takes effect there, and no drain or remedy ever ends.</source>
        <translation>記録済みのシグナルにルールとガードを適用します。実際には何も変更しません。リハーサル内では閉塞は有効になり、ドレインや対処は終了しません。</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>編集後</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>The last %1</source>
        <translation>直近 %1</translation>
    </message>
    <message>
        <source>On a file…</source>
        <translation>ファイルで…</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>リハーサル</translation>
    </message>
    <message>
        <source>Rehearse to see what the rules would have done, and what your edit would alter.</source>
        <translation>リハーサルで、ルールがどう動作したはずか、編集で何が変わるかを確認できます。</translation>
    </message>
    <message>
        <source>Rehearsing…</source>
        <translation>リハーサル中…</translation>
    </message>
    <message>
        <source>No longer</source>
        <translation>なくなる</translation>
    </message>
    <message>
        <source>Your edit</source>
        <translation>編集内容</translation>
    </message>
    <message>
        <source>%1, held back</source>
        <translation>%1 (見送り)</translation>
    </message>
    <message>
        <source>No signals were recorded in that time.</source>
        <translation>その期間に記録されたシグナルはありません。</translation>
    </message>
    <message numerus="yes">
        <source>%L1 reports from %2 to %3, with no gap longer than %4. The edit alters %n thing(s).</source>
        <translation>
            <numerusform>%2 から %3 までの報告 %L1 件 (最大の空白は %4)。編集により %n 件が変わります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Filter by name, title or Xid</source>
        <translation>名前、タイトル、Xid で絞り込み</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>検出対象</translation>
    </message>
    <message>
        <source>Remedy</source>
        <translation>対処</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>No rule matches.</source>
        <translation>一致するルールはありません。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>This site&apos;s changes</source>
        <translation>このサイトの変更</translation>
    </message>
    <message>
        <source>Name a built-in rule to change just the keys that you give. A new name, with &quot;when&quot;, adds a rule. It is checked as you type.</source>
        <translation>組み込みルールの名前を書くと、指定したキーだけが変更されます。新しい名前に &quot;when&quot; を付けるとルールが追加されます。入力中に検証されます。</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>リハーサル</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>バージョン %1</translation>
    </message>
    <message>
        <source>Not saved yet. Rehearse it first, to see what it would alter.</source>
        <translation>未保存です。先にリハーサルで、何が変わるか確認してください。</translation>
    </message>
    <message>
        <source>These rules are in force.</source>
        <translation>これらのルールが有効です。</translation>
    </message>
    <message>
        <source>rules.yaml has been changed since you began to edit.</source>
        <translation>編集を始めた後に rules.yaml が変更されました。</translation>
    </message>
    <message>
        <source>Copy your edit, revert, and make it again.</source>
        <translation>編集内容をコピーし、元に戻してからやり直してください。</translation>
    </message>
    <message>
        <source>The ladder</source>
        <translation>段階的対処</translation>
    </message>
    <message>
        <source>A fault that returns soon after a remedy starts one rung higher.</source>
        <translation>対処後すぐに再発した障害は、1 段上の対処から始めます。</translation>
    </message>
    <message>
        <source>Soon is within</source>
        <translation>再発とみなす期間</translation>
    </message>
    <message>
        <source>Tries of a remedy</source>
        <translation>対処の試行回数</translation>
    </message>
    <message>
        <source>Reset GPUs with</source>
        <translation>GPU リセット方法</translation>
    </message>
    <message>
        <source>Reboot with</source>
        <translation>再起動方法</translation>
    </message>
    <message>
        <source>At the top of the ladder a spare of the same model takes the node&apos;s place.</source>
        <translation>最終段階では、同じモデルの予備品がノードの代わりに入ります。</translation>
    </message>
    <message>
        <source>Cluster of spares</source>
        <translation>予備品のクラスター</translation>
    </message>
    <message>
        <source>Empty for none</source>
        <translation>なしの場合は空欄</translation>
    </message>
    <message>
        <source>Repairs to retire</source>
        <translation>廃棄までの修理回数</translation>
    </message>
    <message>
        <source>Shared causes</source>
        <translation>共通原因</translation>
    </message>
    <message>
        <source>Faults across a rack, switch, feed or loop become one incident, and wait for a lead.</source>
        <translation>ラック、スイッチ、給電系統、ループにまたがる障害は 1 件のインシデントになり、シフトリーダーの判断を待ちます。</translation>
    </message>
    <message>
        <source>Nodes, at least</source>
        <translation>最小ノード数</translation>
    </message>
    <message>
        <source>And this share</source>
        <translation>かつこの割合</translation>
    </message>
    <message>
        <source>Nodes out at once</source>
        <translation>同時停止ノード数</translation>
    </message>
    <message>
        <source>When rules hold this many at a site, its circuit breaker trips.</source>
        <translation>サイトでルールによる保留がこの台数に達すると、ブレーカーが作動します。</translation>
    </message>
    <message>
        <source>Share of servers</source>
        <translation>サーバーの割合</translation>
    </message>
    <message>
        <source>But at least</source>
        <translation>ただし最低</translation>
    </message>
    <message>
        <source>People</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Each tenant&apos;s own policy and SLA are under Incidents.</source>
        <translation>テナントごとのポリシーと SLA は「インシデント」にあります。</translation>
    </message>
    <message>
        <source>Escalate after</source>
        <translation>エスカレーションまで</translation>
    </message>
    <message>
        <source>Usual SLA</source>
        <translation>標準 SLA</translation>
    </message>
    <message>
        <source>For a leak, call</source>
        <translation>漏液時の連絡先</translation>
    </message>
    <message>
        <source>A team and its number</source>
        <translation>チーム名と電話番号</translation>
    </message>
    <message>
        <source>Such as 30s or 2h</source>
        <translation>例: 30s、2h</translation>
    </message>
    <message>
        <source>With {host} or {name}; empty for none</source>
        <translation>{host} または {name} を使用。なしの場合は空欄</translation>
    </message>
    <message>
        <source>From dcgm-exporter and node_exporter, directly or through Prometheus.</source>
        <translation>dcgm-exporter と node_exporter から、直接または Prometheus 経由で取得します。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Prometheus or Mimir</source>
        <translation>Prometheus または Mimir</translation>
    </message>
    <message>
        <source>Used when it is the source.</source>
        <translation>ソースに選んだ場合に使用します。</translation>
    </message>
    <message>
        <source>Mimir tenant</source>
        <translation>Mimir テナント</translation>
    </message>
    <message>
        <source>Only series with</source>
        <translation>系列の条件</translation>
    </message>
    <message>
        <source>ADDRESS:PORT; empty for off</source>
        <translation>ADDRESS:PORT。オフの場合は空欄</translation>
    </message>
    <message>
        <source>Logs, sensors and alerts</source>
        <translation>ログ、センサー、アラート</translation>
    </message>
    <message>
        <source>Kernel logs have the Xids that metrics miss. BMCs have fans, supplies and leaks.</source>
        <translation>カーネルログにはメトリクスが取りこぼす Xid があります。BMC にはファン、電源、漏液の情報があります。</translation>
    </message>
    <message>
        <source>Kernel logs</source>
        <translation>カーネルログ</translation>
    </message>
    <message>
        <source>Not read over SSH</source>
        <translation>SSH で読み取らない</translation>
    </message>
    <message>
        <source>Read over SSH</source>
        <translation>SSH で読み取る</translation>
    </message>
    <message>
        <source>Syslog on</source>
        <translation>Syslog 待ち受け</translation>
    </message>
    <message>
        <source>Not watched</source>
        <translation>監視しない</translation>
    </message>
    <message>
        <source>Sensors, logs and events</source>
        <translation>センサー、ログ、イベント</translation>
    </message>
    <message>
        <source>Read BMCs every</source>
        <translation>BMC の読み取り間隔</translation>
    </message>
    <message>
        <source>Alertmanager on</source>
        <translation>Alertmanager 待ち受け</translation>
    </message>
    <message>
        <source>Its token</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source> MiB</source>
        <translation> MiB</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Kept in the store, for charts and rehearsals. The oldest goes first.</source>
        <translation>グラフとリハーサル用にストアに保持します。古いものから削除されます。</translation>
    </message>
    <message>
        <source>Keep for</source>
        <translation>保持期間</translation>
    </message>
    <message>
        <source>In at most</source>
        <translation>最大容量</translation>
    </message>
    <message numerus="yes">
        <source>%n more leak(s), at %1.</source>
        <translation>
            <numerusform>ほかに漏液 %n 件 (%1)。</numerusform>
        </translation>
    </message>
    <message>
        <source>Held after a leak, and not yet inspected: %1.</source>
        <translation>漏液後の保留中で未点検: %1。</translation>
    </message>
    <message>
        <source>You are not signed in to the hub.</source>
        <translation>ハブにサインインしていません。</translation>
    </message>
    <message>
        <source>Nothing is sent or fetched until you are.</source>
        <translation>サインインするまで送受信は行われません。</translation>
    </message>
    <message>
        <source>The hub has not answered yet. %1</source>
        <translation>ハブからまだ応答がありません。%1</translation>
    </message>
    <message>
        <source>Offline. This is the fleet as it was at %1. What you ask for is queued until the hub answers.</source>
        <translation>オフラインです。%1 時点のフリートを表示しています。要求はハブが応答するまでキューに入ります。</translation>
    </message>
    <message>
        <source>Open the rules</source>
        <translation>ルールを開く</translation>
    </message>
    <message>
        <source>Faults are still found, and nothing is done about them.</source>
        <translation>障害の検出は続きますが、対処は行われません。</translation>
    </message>
    <message>
        <source>A name, serial, asset tag, address, MAC, GPU UUID, job, incident, rack or command</source>
        <translation>名前、シリアル、資産タグ、アドレス、MAC、GPU UUID、ジョブ、インシデント、ラック、コマンド</translation>
    </message>
    <message>
        <source>Parts and jobs could not be searched. %1</source>
        <translation>部品とジョブを検索できませんでした。%1</translation>
    </message>
    <message>
        <source>Searching parts and jobs…</source>
        <translation>部品とジョブを検索中…</translation>
    </message>
    <message>
        <source>It names %1 things. Choose one with the arrows, then Enter.</source>
        <translation>%1 件が該当します。矢印キーで選んで Enter を押してください。</translation>
    </message>
    <message>
        <source>Matched: %1. Enter opens it.</source>
        <translation>一致: %1。Enter で開きます。</translation>
    </message>
    <message>
        <source>Arrows choose, Enter opens, Esc closes.</source>
        <translation>矢印キーで選択、Enter で開く、Esc で閉じる。</translation>
    </message>
    <message>
        <source>Demo faults</source>
        <translation>デモの障害</translation>
    </message>
    <message>
        <source>Faults on a timer</source>
        <translation>タイマーで障害を発生</translation>
    </message>
    <message>
        <source>On a node that the simulator picks:</source>
        <translation>シミュレーターが選ぶノードで:</translation>
    </message>
    <message>
        <source>On %1:</source>
        <translation>%1 で:</translation>
    </message>
    <message>
        <source>Demo: %1</source>
        <translation>デモ: %1</translation>
    </message>
    <message>
        <source>Demo: stop the timer of faults</source>
        <translation>デモ: 障害タイマーを停止</translation>
    </message>
    <message>
        <source>Demo: start the timer of faults</source>
        <translation>デモ: 障害タイマーを開始</translation>
    </message>
    <message>
        <source>The demo makes faults by itself.</source>
        <translation>デモが自動で障害を発生させます。</translation>
    </message>
    <message>
        <source>The demo makes no more faults by itself.</source>
        <translation>デモは自動で障害を発生させなくなりました。</translation>
    </message>
    <message>
        <source>Cut the network</source>
        <translation>ネットワークを切断</translation>
    </message>
    <message numerus="yes">
        <source>%n open incident(s)</source>
        <translation>
            <numerusform>未解決のインシデント %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Show each node…</source>
        <translation>各ノードを表示…</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>%1 が必要</translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation>すべてのクラスター</translation>
    </message>
    <message>
        <source>All racks</source>
        <translation>すべてのラック</translation>
    </message>
    <message>
        <source>All GPUs</source>
        <translation>すべての GPU</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最悪</translation>
    </message>
    <message>
        <source>Near its limit</source>
        <translation>限界に接近</translation>
    </message>
    <message>
        <source>At its limit</source>
        <translation>限界に到達</translation>
    </message>
    <message>
        <source>Hatched: no reading</source>
        <translation>斜線: 測定値なし</translation>
    </message>
    <message>
        <source>No device in a rack gave this reading at that time.</source>
        <translation>その時点でこの測定値を返したラック内のデバイスはありません。</translation>
    </message>
    <message>
        <source>No job had been seen by then. Jobs are recorded while telemetry is on and a scheduler is set up.</source>
        <translation>その時点で確認されたジョブはありません。ジョブはテレメトリがオンで、スケジューラーが設定されている間に記録されます。</translation>
    </message>
    <message>
        <source>%1 (ended)</source>
        <translation>%1 (終了)</translation>
    </message>
    <message>
        <source>Job %1 of %2, at %3.</source>
        <translation>%2 のジョブ %1 (%3 時点)。</translation>
    </message>
    <message>
        <source>Share of budget</source>
        <translation>許容枠比</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>消費電力</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>測定元</translation>
    </message>
    <message>
        <source>No rack has a device in service.</source>
        <translation>稼働中のデバイスがあるラックはありません。</translation>
    </message>
    <message>
        <source>Go to 02:10</source>
        <translation>02:10 へ移動</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Go to a time</source>
        <translation>時刻へ移動</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>%1 時点</translation>
    </message>
    <message>
        <source>The hub reports no restore, so its journal may have been altered. Tell its admin, and then choose your sites again to clear this.</source>
        <translation>ハブは復元を報告していないため、ジャーナルが改変された可能性があります。管理者に連絡してから、サイトを選び直してこの表示を解除してください。</translation>
    </message>
    <message>
        <source>Open this audit pack, and nothing else.</source>
        <translation>この監査パックだけを開きます。</translation>
    </message>
    <message>
        <source>Use this language for once: en, de, nb or ja.</source>
        <translation>今回に限りこの言語を使います: en、de、nb、ja。</translation>
    </message>
    <message>
        <source>Open as a wall display.</source>
        <translation>壁面ディスプレイとして開きます。</translation>
    </message>
    <message>
        <source>No pack is open.</source>
        <translation>開いている監査パックはありません。</translation>
    </message>
    <message>
        <source>Open one with &quot;fleetctl audit open&quot;.</source>
        <translation>&quot;fleetctl audit open&quot; で開いてください。</translation>
    </message>
    <message>
        <source>Audit pack</source>
        <translation>監査パック</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>New entries: %1.</source>
        <translation>新しいエントリ: %1。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>The bundle&apos;s key</source>
        <translation>バンドルの鍵</translation>
    </message>
    <message>
        <source>New observations handed in: %1.</source>
        <translation>提出された新しい確認結果: %1。</translation>
    </message>
    <message>
        <source>THE PAST: as it stood at %1</source>
        <translation>過去の状態: %1 時点</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>時点</translation>
    </message>
    <message>
        <source>Of the key that must have signed the pack or certificate</source>
        <translation>監査パックまたは証明書に署名しているべき鍵のもの</translation>
    </message>
    <message>
        <source>Check a site against its records, with no network</source>
        <translation>ネットワークなしでサイトを記録と照合</translation>
    </message>
    <message>
        <source>Write one site&apos;s signed journal to a file</source>
        <translation>1 サイトの署名付きジャーナルをファイルに出力</translation>
    </message>
    <message>
        <source>Verify a pack, and keep it in this store for a walk</source>
        <translation>監査パックを検証し、巡回用にこのストアに保持</translation>
    </message>
    <message>
        <source>Verify a pack, bundle or certificate</source>
        <translation>監査パック、バンドル、証明書を検証</translation>
    </message>
    <message>
        <source>Last audit&apos;s chain head</source>
        <translation>前回監査のチェーン先頭</translation>
    </message>
    <message>
        <source>The fingerprint of the key that must have signed a bundle</source>
        <translation>バンドルに署名しているべき鍵のフィンガープリント</translation>
    </message>
    <message>
        <source>Record labels: a rack&apos;s, and then those of the devices in it</source>
        <translation>ラベルを記録: ラック、次にその中のデバイス</translation>
    </message>
    <message>
        <source>What the scanner read</source>
        <translation>スキャナーの読み取り内容</translation>
    </message>
    <message>
        <source>A scanner&apos;s list, a label a line</source>
        <translation>スキャナーのリスト (1 行に 1 ラベル)</translation>
    </message>
    <message>
        <source>Found at U</source>
        <translation>発見位置 U</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>写真</translation>
    </message>
    <message>
        <source>Finish the rack</source>
        <translation>ラックを完了</translation>
    </message>
    <message>
        <source>Blind count</source>
        <translation>ブラインド棚卸</translation>
    </message>
    <message>
        <source>Withdraw a mistaken entry</source>
        <translation>誤ったエントリを取り消し</translation>
    </message>
    <message>
        <source>The entry&apos;s id</source>
        <translation>エントリの ID</translation>
    </message>
    <message>
        <source>Show what is found, missing, misplaced and unexpected</source>
        <translation>確認済み、所在不明、位置違い、想定外のものを表示</translation>
    </message>
    <message>
        <source>Differences only</source>
        <translation>差異のみ</translation>
    </message>
    <message>
        <source>Merge other laptops&apos; bundles</source>
        <translation>他のノート PC のバンドルを統合</translation>
    </message>
    <message>
        <source>Write the pack, the walk and its report as a signed zip archive</source>
        <translation>監査パック、巡回記録、レポートを署名付き zip アーカイブに出力</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>出力するファイル</translation>
    </message>
    <message>
        <source>Hand a bundle, or the walk that is kept here, in to this store</source>
        <translation>バンドル、またはここにある巡回記録をこのストアに提出</translation>
    </message>
    <message>
        <source>List what has been handed in, beside the records as they are now</source>
        <translation>提出済みの内容を現在の記録と並べて一覧表示</translation>
    </message>
    <message>
        <source>Show the fleet as it stood at a past moment</source>
        <translation>過去の時点のフリートを表示</translation>
    </message>
    <message>
        <source>A rack, or a name or serial that a device has ever had</source>
        <translation>ラック、またはデバイスがこれまでに持った名前やシリアル</translation>
    </message>
    <message>
        <source>List all that was asked of a device, or account for one action</source>
        <translation>デバイスへの全要求を一覧表示、または 1 件のアクションの経緯を表示</translation>
    </message>
    <message>
        <source>A name, serial or id</source>
        <translation>名前、シリアル、または ID</translation>
    </message>
    <message>
        <source>Draw changes of tenant and part swaps, with their evidence</source>
        <translation>テナント変更と部品交換を証跡とともに抽出</translation>
    </message>
    <message>
        <source>A seed: any word or number</source>
        <translation>シード: 任意の語または数値</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Print the manual page</source>
        <translation>マニュアルページを出力</translation>
    </message>
    <message>
        <source>Print the completions for bash and zsh</source>
        <translation>bash と zsh の補完定義を出力</translation>
    </message>
    <message>
        <source>Who holds what. To hand over, reclaim, erase or retire, use &quot;action submit&quot;</source>
        <translation>誰が何を管理しているか。引き渡し、回収、消去、廃棄には &quot;action submit&quot; を使用</translation>
    </message>
    <message>
        <source>List what is on its way to a tenant or back, and what it waits for</source>
        <translation>テナントへの引き渡し中または回収中のものと、待ち事項を一覧表示</translation>
    </message>
    <message>
        <source>Pick free servers, and set them aside for a tenant</source>
        <translation>空きサーバーを選び、テナント用に確保</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>台数</translation>
    </message>
    <message>
        <source>Take only whole NVLink domains</source>
        <translation>NVLink ドメイン単位でのみ確保</translation>
    </message>
    <message>
        <source>Any; or such as *H100*</source>
        <translation>任意、または *H100* など</translation>
    </message>
    <message>
        <source>Do not ask</source>
        <translation>確認しない</translation>
    </message>
    <message>
        <source>Follow it to its end</source>
        <translation>終了まで追跡</translation>
    </message>
    <message>
        <source>Show a device&apos;s chain of custody, and its evidence for a handover</source>
        <translation>デバイスの管理履歴と、引き渡し用の証跡を表示</translation>
    </message>
    <message>
        <source>Show its latest handover certificate</source>
        <translation>最新の引き渡し証明書を表示</translation>
    </message>
    <message>
        <source>Its sanitisation record instead</source>
        <translation>代わりにデータ消去記録を表示</translation>
    </message>
    <message>
        <source>Also write the signed file, which &quot;audit verify&quot; checks</source>
        <translation>&quot;audit verify&quot; で検証できる署名付きファイルも出力</translation>
    </message>
    <message>
        <source>Write it to this .pdf, .xlsx, .csv or .json file</source>
        <translation>この .pdf、.xlsx、.csv、.json ファイルに出力</translation>
    </message>
    <message>
        <source>Recorded.</source>
        <translation>記録しました。</translation>
    </message>
    <message>
        <source>The store does not have just one site.</source>
        <translation>ストアのサイトが 1 つに定まりません。</translation>
    </message>
    <message>
        <source>Name one with --site.</source>
        <translation>--site で指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of one rack.</source>
        <translation>名前「%1」ではラックを 1 台に特定できません。</translation>
    </message>
    <message>
        <source>Name its site with --site.</source>
        <translation>--site でサイトを指定してください。</translation>
    </message>
    <message>
        <source>You hold no permit for &quot;%1&quot;.</source>
        <translation>「%1」の作業許可を保持していません。</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI アドレス</translation>
    </message>
    <message>
        <source>UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>障害</translation>
    </message>
    <message>
        <source>Its BMC has not been read.</source>
        <translation>BMC は未読み取りです。</translation>
    </message>
    <message>
        <source>Record it all the same</source>
        <translation>それでも記録</translation>
    </message>
    <message>
        <source>That action has no photo.</source>
        <translation>そのアクションに写真はありません。</translation>
    </message>
    <message>
        <source>There is nothing to label.</source>
        <translation>ラベルの対象がありません。</translation>
    </message>
    <message>
        <source>Give --rack, --node or --part.</source>
        <translation>--rack、--node、--part のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>A technician&apos;s work. Ask for a permit with &quot;action submit prepare&quot;</source>
        <translation>技術者の作業。作業許可は &quot;action submit prepare&quot; で要求</translation>
    </message>
    <message>
        <source>List your jobs in walking order</source>
        <translation>自分の作業を巡回順に一覧表示</translation>
    </message>
    <message>
        <source>Everyone&apos;s jobs</source>
        <translation>全員の作業</translation>
    </message>
    <message>
        <source>Check a node&apos;s label against your permit, before you touch it</source>
        <translation>触れる前に、ノードのラベルを作業許可と照合</translation>
    </message>
    <message>
        <source>Typed, not scanned.</source>
        <translation>スキャンではなく手入力です。</translation>
    </message>
    <message>
        <source>End your permit. The node is then powered on and re-tested</source>
        <translation>作業許可を終了。その後ノードの電源が入り、再テストされます</translation>
    </message>
    <message>
        <source>List a node&apos;s slots, or show the history of one</source>
        <translation>ノードのスロットを一覧表示、または 1 つの履歴を表示</translation>
    </message>
    <message>
        <source>Record that a part was replaced</source>
        <translation>部品の交換を記録</translation>
    </message>
    <message>
        <source>Old serial</source>
        <translation>旧シリアル</translation>
    </message>
    <message>
        <source>New serial</source>
        <translation>新シリアル</translation>
    </message>
    <message>
        <source>Its slot, if the old serial does not tell</source>
        <translation>スロット (旧シリアルから判別できない場合)</translation>
    </message>
    <message>
        <source>Add a note or a photo to a node</source>
        <translation>ノードにメモまたは写真を追加</translation>
    </message>
    <message>
        <source>It is of work done without a permit</source>
        <translation>作業許可なしで行った作業の記録</translation>
    </message>
    <message>
        <source>Save the photo of a note</source>
        <translation>メモの写真を保存</translation>
    </message>
    <message>
        <source>The note&apos;s action</source>
        <translation>メモのアクション</translation>
    </message>
    <message>
        <source>Power a node on and test it after work</source>
        <translation>作業後にノードの電源を入れてテスト</translation>
    </message>
    <message>
        <source>Check delivered chassis against the plan of their rack</source>
        <translation>納品されたシャーシをラックの計画と照合</translation>
    </message>
    <message>
        <source>Make a PDF of QR labels</source>
        <translation>QR ラベルの PDF を作成</translation>
    </message>
    <message>
        <source>Added to the stock: %1.</source>
        <translation>在庫に追加しました: %1。</translation>
    </message>
    <message>
        <source>Spares, removed parts and their histories</source>
        <translation>予備品、取り外した部品、その履歴</translation>
    </message>
    <message>
        <source>List the stock, and every part that has been handled</source>
        <translation>在庫と、扱ったすべての部品を一覧表示</translation>
    </message>
    <message>
        <source>Add spares to the stock</source>
        <translation>予備品を在庫に追加</translation>
    </message>
    <message>
        <source>A table with the columns serial, kind, model and shelf</source>
        <translation>serial、kind、model、shelf の列を持つ表</translation>
    </message>
    <message>
        <source>As the BMC names it</source>
        <translation>BMC での名称</translation>
    </message>
    <message>
        <source>Shelf</source>
        <translation>棚</translation>
    </message>
    <message>
        <source>Record where a part has gone</source>
        <translation>部品の行き先を記録</translation>
    </message>
    <message>
        <source>Such as the vendor&apos;s case number</source>
        <translation>例: ベンダーのケース番号</translation>
    </message>
    <message>
        <source>Show where a part has been, and its faults</source>
        <translation>部品の所在履歴と障害を表示</translation>
    </message>
    <message>
        <source>Make the vendor&apos;s RMA bundle, a zip archive</source>
        <translation>ベンダー向けの RMA バンドル (zip アーカイブ) を作成</translation>
    </message>
    <message>
        <source>Availability, repair times, reliability and delivery</source>
        <translation>可用性、修理時間、信頼性、納入</translation>
    </message>
    <message>
        <source>The length of the period; 30d, or for a shift its own, unless given</source>
        <translation>期間の長さ (既定は 30d、シフトの場合はその長さ)</translation>
    </message>
    <message>
        <source>The end of the period; now, unless given</source>
        <translation>期間の終わり (既定は現在)</translation>
    </message>
    <message>
        <source>Report on this JSON trace of faults, not on the store</source>
        <translation>ストアではなく、この JSON の障害トレースについて報告</translation>
    </message>
    <message>
        <source>Servers in the fleet</source>
        <translation>フリートのサーバー台数</translation>
    </message>
    <message>
        <source>Say what each figure means</source>
        <translation>各数値の意味を表示</translation>
    </message>
    <message>
        <source>There is no such conflict, or no such side.</source>
        <translation>そのような競合、またはそのような側はありません。</translation>
    </message>
    <message>
        <source>See &quot;fleetctl shift conflicts --json&quot;, and choose first or second.</source>
        <translation>&quot;fleetctl shift conflicts --json&quot; を参照し、first か second を選んでください。</translation>
    </message>
    <message>
        <source>The checklists have no such item.</source>
        <translation>チェックリストにそのような項目はありません。</translation>
    </message>
    <message>
        <source>See &quot;fleetctl shift checklist&quot;.</source>
        <translation>&quot;fleetctl shift checklist&quot; を参照してください。</translation>
    </message>
    <message>
        <source>A shift lead&apos;s lists, and the handover</source>
        <translation>シフトリーダー用の一覧と引き継ぎ</translation>
    </message>
    <message>
        <source>List the repairs by the time left to their SLA</source>
        <translation>修理を SLA までの残り時間順に一覧表示</translation>
    </message>
    <message>
        <source>List what each person has in hand</source>
        <translation>各担当者の手持ち作業を一覧表示</translation>
    </message>
    <message>
        <source>List what waits for a second person</source>
        <translation>2 人目を待っているものを一覧表示</translation>
    </message>
    <message>
        <source>List permits and holds, with their ages</source>
        <translation>作業許可と保留を経過時間とともに一覧表示</translation>
    </message>
    <message>
        <source>List nodes, slots and parts that failed again after a repair</source>
        <translation>修理後に再び故障したノード、スロット、部品を一覧表示</translation>
    </message>
    <message>
        <source>List observations that a lead must choose between</source>
        <translation>シフトリーダーが選択すべき確認結果を一覧表示</translation>
    </message>
    <message>
        <source>The conflict&apos;s id</source>
        <translation>競合の ID</translation>
    </message>
    <message>
        <source>Show the daily, weekly and monthly checks</source>
        <translation>日次、週次、月次の点検を表示</translation>
    </message>
    <message>
        <source>Sign off one of them</source>
        <translation>そのうち 1 件を完了として署名</translation>
    </message>
    <message>
        <source>List the maintenance windows that have not ended</source>
        <translation>未終了のメンテナンス枠を一覧表示</translation>
    </message>
    <message>
        <source>Show all that is open, and the last shift&apos;s notes</source>
        <translation>未完了のすべてと、前のシフトのメモを表示</translation>
    </message>
    <message>
        <source>Their names, with commas between</source>
        <translation>名前 (カンマ区切り)</translation>
    </message>
    <message>
        <source>Such as 1h; 0s ends a pause</source>
        <translation>例: 1h。0s で一時停止を終了</translation>
    </message>
    <message>
        <source>List what a tripped breaker holds, each checked again</source>
        <translation>作動したブレーカーが止めているものを、再確認して一覧表示</translation>
    </message>
    <message>
        <source>Drop all that is not released, and reset it</source>
        <translation>解放しないものをすべて破棄し、リセット</translation>
    </message>
    <message>
        <source>An action&apos;s id; repeat it for more</source>
        <translation>アクションの ID (複数は繰り返し指定)</translation>
    </message>
    <message>
        <source>Ctrl+] leaves.</source>
        <translation>Ctrl+] で終了します。</translation>
    </message>
    <message>
        <source>Open a shell on a node, or its serial console</source>
        <translation>ノードのシェルまたはシリアルコンソールを開く</translation>
    </message>
    <message>
        <source>Through its BMC</source>
        <translation>BMC 経由</translation>
    </message>
    <message>
        <source>The archive could not be made.</source>
        <translation>アーカイブを作成できませんでした。</translation>
    </message>
    <message>
        <source>%1 is not a whole zip archive.</source>
        <translation>%1 は完全な zip アーカイブではありません。</translation>
    </message>
    <message>
        <source>Copy it again from where it was made.</source>
        <translation>作成元からもう一度コピーしてください。</translation>
    </message>
    <message>
        <source>%1 holds more than 1 GiB or 20,000 files.</source>
        <translation>%1 の内容が 1 GiB または 20,000 ファイルを超えています。</translation>
    </message>
    <message>
        <source>This replica began with a snapshot, and lacks the events before it.</source>
        <translation>このレプリカはスナップショットから始まっており、それ以前のイベントがありません。</translation>
    </message>
    <message>
        <source>Have it fetch the whole history under Hub, or open an audit pack.</source>
        <translation>「ハブ」で全履歴を取得するか、監査パックを開いてください。</translation>
    </message>
    <message>
        <source>A terminal cannot be opened: %1.</source>
        <translation>ターミナルを開けません: %1。</translation>
    </message>
    <message>
        <source>Close some, and try again.</source>
        <translation>いくつか閉じてから再試行してください。</translation>
    </message>
    <message>
        <source>A terminal cannot pass a jump host that needs a password.</source>
        <translation>ターミナルは、パスワードが必要な踏み台ホストを経由できません。</translation>
    </message>
    <message>
        <source>Give ssh.key_file or ssh.agent in site.yaml.</source>
        <translation>site.yaml で ssh.key_file または ssh.agent を指定してください。</translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>%1 の監査</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>実施範囲</translation>
    </message>
    <message>
        <source>%1 of %2 racks walked to the end</source>
        <translation>ラック %2 台中 %1 台の巡回を完了</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>範囲</translation>
    </message>
    <message numerus="yes">
        <source>Differences only: %n row(s) of devices that were found are left out.</source>
        <translation>
            <numerusform>差異のみ: 確認済みデバイスの %n 行を省略しています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every device of the racks that were visited.</source>
        <translation>巡回したラックのすべてのデバイスです。</translation>
    </message>
    <message>
        <source>Racks not walked to the end</source>
        <translation>巡回が未完了のラック</translation>
    </message>
    <message>
        <source>Devices, neither verified nor missing</source>
        <translation>確認済みでも所在不明でもないデバイス</translation>
    </message>
    <message>
        <source>Every rack was walked.</source>
        <translation>すべてのラックを巡回しました。</translation>
    </message>
    <message>
        <source>Withdrawn entries</source>
        <translation>取り消したエントリ</translation>
    </message>
    <message>
        <source>Scanned</source>
        <translation>スキャン済み</translation>
    </message>
    <message>
        <source>By</source>
        <translation>実施者</translation>
    </message>
    <message>
        <source>NOT intact. %1</source>
        <translation>正常ではありません。%1</translation>
    </message>
    <message>
        <source>Keep the file as evidence, and ask for a new pack.</source>
        <translation>ファイルを証跡として残し、新しい監査パックを依頼してください。</translation>
    </message>
    <message>
        <source>No rack has been begun.</source>
        <translation>開始したラックがありません。</translation>
    </message>
    <message>
        <source>Scan a rack&apos;s label, and then each device in it.</source>
        <translation>ラックのラベル、次にその中の各デバイスをスキャンしてください。</translation>
    </message>
    <message>
        <source>The walk has no such entry.</source>
        <translation>巡回記録にそのようなエントリはありません。</translation>
    </message>
    <message>
        <source>Choose one that was scanned.</source>
        <translation>スキャン済みのものを選んでください。</translation>
    </message>
    <message>
        <source>What was entered is too long.</source>
        <translation>入力が長すぎます。</translation>
    </message>
    <message>
        <source>Shorten it.</source>
        <translation>短くしてください。</translation>
    </message>
    <message>
        <source>%1 is not an audit bundle.</source>
        <translation>%1 は監査バンドルではありません。</translation>
    </message>
    <message>
        <source>Make one with &quot;fleetctl audit bundle&quot;, or under Audit.</source>
        <translation>&quot;fleetctl audit bundle&quot; または「監査」で作成してください。</translation>
    </message>
    <message>
        <source>Its file %1 has been changed, added or removed.</source>
        <translation>ファイル %1 が変更、追加、または削除されています。</translation>
    </message>
    <message>
        <source>Its signature is false.</source>
        <translation>署名が不正です。</translation>
    </message>
    <message>
        <source>That bundle is of the site %1.</source>
        <translation>そのバンドルはサイト %1 のものです。</translation>
    </message>
    <message>
        <source>Merge only walks of one site.</source>
        <translation>統合できるのは同じサイトの巡回記録だけです。</translation>
    </message>
    <message>
        <source>This store does not have the site %1.</source>
        <translation>このストアにサイト %1 はありません。</translation>
    </message>
    <message>
        <source>Hand the bundle in where the pack was made.</source>
        <translation>監査パックの作成元にバンドルを提出してください。</translation>
    </message>
    <message>
        <source>Audit bundle</source>
        <translation>監査バンドル</translation>
    </message>
    <message>
        <source>Bundled by</source>
        <translation>バンドル作成者</translation>
    </message>
    <message>
        <source>MISSING: %1</source>
        <translation>欠落: %1</translation>
    </message>
    <message>
        <source>no certificate</source>
        <translation>証明書なし</translation>
    </message>
    <message>
        <source>Changes of tenant</source>
        <translation>テナント変更</translation>
    </message>
    <message>
        <source>Sanitisation</source>
        <translation>データ消去</translation>
    </message>
    <message>
        <source>%1 of %2.</source>
        <translation>%2 件中 %1 件。</translation>
    </message>
    <message>
        <source>no permit</source>
        <translation>作業許可なし</translation>
    </message>
    <message>
        <source>no scan</source>
        <translation>スキャンなし</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>操作履歴</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Name a device, to see all that was asked of it.</source>
        <translation>デバイスを指定すると、そのデバイスへの全要求を表示します。</translation>
    </message>
    <message>
        <source>jobs: %1</source>
        <translation>ジョブ: %1</translation>
    </message>
    <message>
        <source>jobs not known</source>
        <translation>ジョブ不明</translation>
    </message>
    <message>
        <source>Sent and read back</source>
        <translation>送信と再読み取り</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>何も送信していません。</translation>
    </message>
    <message>
        <source>None stood in its way.</source>
        <translation>妨げたものはありません。</translation>
    </message>
    <message>
        <source>Signal and rule</source>
        <translation>シグナルとルール</translation>
    </message>
    <message>
        <source>Shown beforehand</source>
        <translation>事前の表示内容</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>承認者</translation>
    </message>
    <message>
        <source>Drives taken out</source>
        <translation>取り外したドライブ</translation>
    </message>
    <message>
        <source>Where it is now</source>
        <translation>現在の所在</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translation>強制実行</translation>
    </message>
    <message>
        <source>Part swaps</source>
        <translation>部品交換</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>Permit</source>
        <translation>作業許可</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>スキャン</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Event %1 has been changed.</source>
        <translation>イベント %1 が変更されています。</translation>
    </message>
    <message>
        <source>Event %1 is missing or out of order.</source>
        <translation>イベント %1 が欠落しているか、順序が誤っています。</translation>
    </message>
    <message>
        <source>It ends at event %1, and the signed checkpoint is event %2.</source>
        <translation>イベント %1 で終わっていますが、署名済みチェックポイントはイベント %2 です。</translation>
    </message>
    <message>
        <source>The chain has been rebuilt: it does not lead to the signed checkpoint at event %1.</source>
        <translation>チェーンが再構築されています。イベント %1 の署名済みチェックポイントにつながりません。</translation>
    </message>
    <message>
        <source>The checkpoint of the last audit, event %1, is not in this chain.</source>
        <translation>前回監査のチェックポイント (イベント %1) がこのチェーンにありません。</translation>
    </message>
    <message>
        <source>It is signed with the key %1, not with %2.</source>
        <translation>%2 ではなく鍵 %1 で署名されています。</translation>
    </message>
    <message>
        <source>Intact</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>The journal of %1 is too large for a pack, which holds 512 MiB.</source>
        <translation>%1 のジャーナルは、監査パックの上限 512 MiB を超えています。</translation>
    </message>
    <message>
        <source>Audit it from a backup of the store.</source>
        <translation>ストアのバックアップから監査してください。</translation>
    </message>
    <message>
        <source>The file is not an audit pack, or its first line is damaged.</source>
        <translation>監査パックではないか、ファイルの 1 行目が破損しています。</translation>
    </message>
    <message>
        <source>Make one with &quot;fleetctl audit pack&quot;, or under Audit.</source>
        <translation>&quot;fleetctl audit pack&quot; または「監査」で作成してください。</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>取得日時</translation>
    </message>
    <message>
        <source>Signed for</source>
        <translation>署名対象</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>最後のイベント</translation>
    </message>
    <message>
        <source>Chain head</source>
        <translation>チェーン先頭</translation>
    </message>
    <message>
        <source>Key fingerprint</source>
        <translation>鍵のフィンガープリント</translation>
    </message>
    <message>
        <source>The journal has no such rack or device at that moment.</source>
        <translation>その時点のジャーナルに、そのようなラックやデバイスはありません。</translation>
    </message>
    <message>
        <source>Choose a device whose BMC had been read by then.</source>
        <translation>その時点までに BMC を読み取り済みのデバイスを選んでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a date.</source>
        <translation>「%1」は日付ではありません。</translation>
    </message>
    <message>
        <source>Write it as 2027-03-01, or 2027-03-01 14:00, or with Z for UTC.</source>
        <translation>2027-03-01 または 2027-03-01 14:00 と書いてください。UTC の場合は Z を付けます。</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>所在不明</translation>
    </message>
    <message>
        <source>Misplaced</source>
        <translation>位置違い</translation>
    </message>
    <message>
        <source>Unexpected</source>
        <translation>想定外</translation>
    </message>
    <message>
        <source>Unreadable label</source>
        <translation>ラベル判読不能</translation>
    </message>
    <message>
        <source>Not yet scanned</source>
        <translation>未スキャン</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>その後変更</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>Recorded at</source>
        <translation>記録上の位置</translation>
    </message>
    <message>
        <source>Found at</source>
        <translation>発見位置</translation>
    </message>
    <message>
        <source>With a photo.</source>
        <translation>写真付きです。</translation>
    </message>
    <message>
        <source>%1 (%2, %3)</source>
        <translation>%1 (%2、%3)</translation>
    </message>
    <message>
        <source>Not found in %1</source>
        <translation>%1 で見つからず</translation>
    </message>
    <message>
        <source>Seen in %1</source>
        <translation>%1 で確認</translation>
    </message>
    <message>
        <source>The records have it in %1</source>
        <translation>記録上は %1</translation>
    </message>
    <message>
        <source>The records do not have it</source>
        <translation>記録になし</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>提出日時</translation>
    </message>
    <message>
        <source>The auditor</source>
        <translation>監査担当者</translation>
    </message>
    <message>
        <source>The records, now</source>
        <translation>現在の記録</translation>
    </message>
    <message>
        <source>No audit has been handed in to this store.</source>
        <translation>このストアに提出された監査はありません。</translation>
    </message>
    <message>
        <source>yyyy-MM-dd HH:mm:ss t</source>
        <extracomment>The format of every date and time; &quot;t&quot; is the zone. See QDateTime::toString().</extracomment>
        <translation>yyyy/MM/dd HH:mm:ss t</translation>
    </message>
    <message>
        <source>Ready to hand over</source>
        <translation>引き渡し可能</translation>
    </message>
    <message>
        <source>It needs a burn-in.</source>
        <translation>バーンインが必要です。</translation>
    </message>
    <message>
        <source>It needs &quot;Reclaim and erase&quot;.</source>
        <translation>「回収と消去」が必要です。</translation>
    </message>
    <message>
        <source>In transit</source>
        <translation>移管中</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>What it waits for</source>
        <translation>待ち事項</translation>
    </message>
    <message>
        <source>Nothing is on its way to a tenant, or back. Allocate servers to begin.</source>
        <translation>テナントへの引き渡し中や回収中のものはありません。まずサーバーを割り当ててください。</translation>
    </message>
    <message>
        <source>Coming back</source>
        <translation>回収中</translation>
    </message>
    <message>
        <source>Going out</source>
        <translation>引き渡し中</translation>
    </message>
    <message>
        <source>Evidence for a handover</source>
        <translation>引き渡し用の証跡</translation>
    </message>
    <message>
        <source>Chain of custody</source>
        <translation>管理履歴</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>管理者</translation>
    </message>
    <message>
        <source>Nothing has been recorded of it.</source>
        <translation>記録はありません。</translation>
    </message>
    <message>
        <source>Break in the chain</source>
        <translation>履歴の途切れ</translation>
    </message>
    <message>
        <source>First on record</source>
        <translation>最初の記録</translation>
    </message>
    <message>
        <source>There is no such certificate.</source>
        <translation>そのような証明書はありません。</translation>
    </message>
    <message>
        <source>A handover and an erase each make one.</source>
        <translation>引き渡しと消去のたびに作成されます。</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>ディスク</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>ディスク</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Places read back</source>
        <translation>再読み取り箇所</translation>
    </message>
    <message>
        <source>Its system has no disk.</source>
        <translation>システムにディスクがありません。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Handover certificate</source>
        <translation>引き渡し証明書</translation>
    </message>
    <message>
        <source>Sanitisation record</source>
        <translation>データ消去記録</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>署名</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>NOT valid</source>
        <translation>無効</translation>
    </message>
    <message>
        <source>It has not passed a burn-in.</source>
        <translation>バーンインに合格していません。</translation>
    </message>
    <message>
        <source>It has not passed a burn-in since it was last erased, repaired or used.</source>
        <translation>最後の消去、修理、使用の後、バーンインに合格していません。</translation>
    </message>
    <message>
        <source>Its disks have not been erased since they were used.</source>
        <translation>ディスクは使用後に消去されていません。</translation>
    </message>
    <message>
        <source>Its disks were erased, and read back.</source>
        <translation>ディスクは消去され、再読み取りで確認済みです。</translation>
    </message>
    <message>
        <source>It was enrolled as new, and no tenant has had it.</source>
        <translation>新品として登録され、テナントが使用したことはありません。</translation>
    </message>
    <message>
        <source>Only a device in our own custody is handed over.</source>
        <translation>引き渡せるのは自社管理のデバイスだけです。</translation>
    </message>
    <message>
        <source>It is allocated to nobody.</source>
        <translation>誰にも割り当てられていません。</translation>
    </message>
    <message>
        <source>Allocate it, or name the tenant.</source>
        <translation>割り当てるか、テナントを指定してください。</translation>
    </message>
    <message>
        <source>Mend that, and ask again.</source>
        <translation>それを解消してから、もう一度要求してください。</translation>
    </message>
    <message>
        <source>Erased and tested, it is ours again.</source>
        <translation>消去とテストが済み、自社管理に戻りました。</translation>
    </message>
    <message>
        <source>It has passed its tests again.</source>
        <translation>再びテストに合格しました。</translation>
    </message>
    <message>
        <source>BIOS %1, BMC %2; no finding against its profile.</source>
        <translation>BIOS %1、BMC %2。プロファイルに対する所見はありません。</translation>
    </message>
    <message>
        <source>Its links passed validation. Its VLANs were not checked.</source>
        <translation>リンクは検証に合格しました。VLAN は確認していません。</translation>
    </message>
    <message>
        <source>Its links have not been validated.</source>
        <translation>リンクは未検証です。</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1 (%2)。</translation>
    </message>
    <message>
        <source>It has an open incident: %1.</source>
        <translation>未解決のインシデントがあります: %1。</translation>
    </message>
    <message>
        <source>A tenant&apos;s node is reclaimed, and our own is erased. Neither is done in quarantine.</source>
        <translation>テナントのノードには回収、自社のノードには消去を行います。隔離中はどちらも行いません。</translation>
    </message>
    <message>
        <source>It would erase the disks of %1.</source>
        <translation>%1 のディスクを消去することになります。</translation>
    </message>
    <message>
        <source>Its disks were destroyed, by the word of whoever retired it.</source>
        <translation>廃棄した人の申告では、ディスクは破壊済みです。</translation>
    </message>
    <message>
        <source>NOT sanitised: its disks were used, and have not been erased.</source>
        <translation>データ未消去: ディスクは使用されており、消去されていません。</translation>
    </message>
    <message>
        <source>No tenant has had it.</source>
        <translation>テナントが使用したことはありません。</translation>
    </message>
    <message>
        <source>Its disks were erased at %1, and read back.</source>
        <translation>ディスクは %1 に消去され、再読み取りで確認済みです。</translation>
    </message>
    <message>
        <source>Re-validation after a reclaim</source>
        <translation>回収後の再検証</translation>
    </message>
    <message>
        <source>%1 servers were asked for, and %2 are free in whole NVLink domains.</source>
        <translation>要求は %1 台ですが、NVLink ドメイン単位で空いているのは %2 台です。</translation>
    </message>
    <message>
        <source>%1 servers were asked for, and %2 are free.</source>
        <translation>要求は %1 台ですが、空いているのは %2 台です。</translation>
    </message>
    <message>
        <source>Ask for fewer, or for another model or site.</source>
        <translation>台数を減らすか、別のモデルやサイトで要求してください。</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>引き渡し</translation>
    </message>
    <message>
        <source>Reclaim and erase</source>
        <translation>回収と消去</translation>
    </message>
    <message>
        <source>Erase disks</source>
        <translation>ディスクを消去</translation>
    </message>
    <message>
        <source>Prepare for work</source>
        <translation>作業準備</translation>
    </message>
    <message>
        <source>Power and time</source>
        <translation>電源と時間</translation>
    </message>
    <message>
        <source>Record a new board or BMC</source>
        <translation>新しいボードまたは BMC を記録</translation>
    </message>
    <message>
        <source>Pause automation in a rack</source>
        <translation>ラックの自動化を一時停止</translation>
    </message>
    <message>
        <source>Open a terminal</source>
        <translation>ターミナルを開く</translation>
    </message>
    <message>
        <source>Scan in</source>
        <translation>開始スキャン</translation>
    </message>
    <message>
        <source>Scan of the wrong node</source>
        <translation>別ノードのスキャン</translation>
    </message>
    <message>
        <source>Swap a part</source>
        <translation>部品を交換</translation>
    </message>
    <message>
        <source>Move a part</source>
        <translation>部品を移動</translation>
    </message>
    <message>
        <source>Stock a spare</source>
        <translation>予備品を入庫</translation>
    </message>
    <message>
        <source>Note from the floor</source>
        <translation>現場からのメモ</translation>
    </message>
    <message>
        <source>Work without a permit</source>
        <translation>作業許可なしの作業</translation>
    </message>
    <message>
        <source>Sighting</source>
        <translation>所在確認</translation>
    </message>
    <message>
        <source>Checklist item</source>
        <translation>チェックリスト項目</translation>
    </message>
    <message>
        <source>Note for the next shift</source>
        <translation>次のシフトへのメモ</translation>
    </message>
    <message>
        <source>Accept the shift</source>
        <translation>シフトを引き受ける</translation>
    </message>
    <message>
        <source>Settle a conflict</source>
        <translation>競合を解消</translation>
    </message>
    <message>
        <source>Nothing has watched the fleet since %1.</source>
        <translation>%1 以降、フリートは監視されていません。</translation>
    </message>
    <message>
        <source>%1 has paused automation in its rack (%2).</source>
        <translation>%1 がこのラックの自動化を一時停止しています (%2)。</translation>
    </message>
    <message>
        <source>It goes on at %1.</source>
        <translation>%1 に再開します。</translation>
    </message>
    <message>
        <source>A pause needs a rack, and an end at most a week away.</source>
        <translation>一時停止にはラックと、1 週間以内の終了時点が必要です。</translation>
    </message>
    <message>
        <source>Held for repair work</source>
        <translation>修理作業のため保留中</translation>
    </message>
    <message>
        <source>Held until erased and tested</source>
        <translation>消去とテストまで保留中</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a placeholder, not a serial.</source>
        <translation>「%1」は仮の値で、シリアルではありません。</translation>
    </message>
    <message>
        <source>Scan the part&apos;s own label.</source>
        <translation>部品自体のラベルをスキャンしてください。</translation>
    </message>
    <message>
        <source>A part needs its serial, and a swap its slot and two different parts.</source>
        <translation>部品にはシリアルが、交換にはスロットと 2 つの異なる部品が必要です。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a kind of part.</source>
        <translation>「%1」は部品の種類ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place for a part.</source>
        <translation>「%1」は部品の所在ではありません。</translation>
    </message>
    <message>
        <source>The board&apos;s address, fingerprint or serial is not in its usual form.</source>
        <translation>ボードのアドレス、フィンガープリント、またはシリアルが通常の形式ではありません。</translation>
    </message>
    <message>
        <source>Check them at the machine.</source>
        <translation>実機で確認してください。</translation>
    </message>
    <message>
        <source>%1 has that address or serial.</source>
        <translation>そのアドレスまたはシリアルは %1 が使用しています。</translation>
    </message>
    <message>
        <source>Taken over from %1 at the change of shift.</source>
        <translation>シフト交代時に %1 から引き継ぎました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say what the job needs.</source>
        <translation>「%1」では作業に必要な条件がわかりません。</translation>
    </message>
    <message>
        <source>Write &quot;off&quot; or &quot;on&quot; for its power, and then how long it will take, such as &quot;off 2h&quot;.</source>
        <translation>&quot;off 2h&quot; のように、電源を &quot;off&quot; または &quot;on&quot; で、続けて所要時間を書いてください。</translation>
    </message>
    <message>
        <source>Take a permit to touch without preparing it.</source>
        <translation>準備せずに作業許可を取得してください。</translation>
    </message>
    <message>
        <source>That permit has ended, and another has been granted since.</source>
        <translation>その作業許可は終了しており、その後に別の許可が出ています。</translation>
    </message>
    <message>
        <source>A technician opens a terminal only under their own permit.</source>
        <translation>技術者がターミナルを開けるのは、自分の作業許可がある場合だけです。</translation>
    </message>
    <message>
        <source>Ask for a permit first.</source>
        <translation>先に作業許可を要求してください。</translation>
    </message>
    <message>
        <source>Hands in; &quot;%1&quot; was typed, not scanned.</source>
        <translation>作業開始。「%1」はスキャンではなく手入力です。</translation>
    </message>
    <message>
        <source>Hands in; &quot;%1&quot; was scanned.</source>
        <translation>作業開始。「%1」をスキャンしました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was scanned, which is not this node.</source>
        <translation>「%1」をスキャンしましたが、このノードではありません。</translation>
    </message>
    <message>
        <source>%1: %2 out, %3 in.</source>
        <translation>%1: %2 を取り外し、%3 を取り付けました。</translation>
    </message>
    <message>
        <source>New board: address %1, serial %2, certificate %3.</source>
        <translation>新しいボード: アドレス %1、シリアル %2、証明書 %3。</translation>
    </message>
    <message>
        <source>Photo: %1.</source>
        <translation>写真: %1。</translation>
    </message>
    <message>
        <source>Re-test after work</source>
        <translation>作業後の再テスト</translation>
    </message>
    <message>
        <source>It has been worked on, and no load test can reach it.</source>
        <translation>作業が行われましたが、負荷テストを実行する手段がありません。</translation>
    </message>
    <message>
        <source>Network adapter</source>
        <translation>ネットワークアダプター</translation>
    </message>
    <message>
        <source>Memory module</source>
        <translation>メモリモジュール</translation>
    </message>
    <message>
        <source>Power supply</source>
        <translation>電源ユニット</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>ファン</translation>
    </message>
    <message>
        <source>Riser</source>
        <translation>ライザー</translation>
    </message>
    <message>
        <source>Cable or optic</source>
        <translation>ケーブルまたは光モジュール</translation>
    </message>
    <message>
        <source>Other part</source>
        <translation>その他の部品</translation>
    </message>
    <message>
        <source>Fitted</source>
        <translation>搭載中</translation>
    </message>
    <message>
        <source>In stock</source>
        <translation>在庫</translation>
    </message>
    <message>
        <source>Removed, for the vendor</source>
        <translation>取り外し済み (ベンダー返送用)</translation>
    </message>
    <message>
        <source>Shipped to the vendor</source>
        <translation>ベンダーへ発送済み</translation>
    </message>
    <message>
        <source>Returned, in stock</source>
        <translation>返却済み (在庫)</translation>
    </message>
    <message>
        <source>Replaced by the vendor</source>
        <translation>ベンダーが交換</translation>
    </message>
    <message>
        <source>Scrapped</source>
        <translation>廃棄済み</translation>
    </message>
    <message>
        <source>%1, %2 (%3)</source>
        <translation>%1、%2 (%3)</translation>
    </message>
    <message>
        <source>The fault follows the part: %1 has failed in %2.</source>
        <translation>障害は部品に付随しています。%1 は %2 で故障しました。</translation>
    </message>
    <message>
        <source>The fault stays with the slot: these parts have failed in %1: %2. Suspect its riser, cable or board.</source>
        <translation>障害はスロットに付随しています。%1 で次の部品が故障しました: %2。ライザー、ケーブル、ボードを疑ってください。</translation>
    </message>
    <message>
        <source>Raw fault lines</source>
        <translation>障害の生ログ行</translation>
    </message>
    <message>
        <source>Kernel log, captured before the remedy</source>
        <translation>対処前に取得したカーネルログ</translation>
    </message>
    <message>
        <source>ECC and row-remap counts, captured before the remedy</source>
        <translation>対処前に取得した ECC と行リマップの件数</translation>
    </message>
    <message>
        <source>Results of load tests</source>
        <translation>負荷テストの結果</translation>
    </message>
    <message>
        <source>Telemetry, half an hour either side of each fault</source>
        <translation>各障害の前後 30 分のテレメトリ</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>MISSING: not captured, or not on this machine</source>
        <translation>欠落: 未取得、またはこのマシンにありません</translation>
    </message>
    <message>
        <source>No fault or swap of the part %1 has been recorded.</source>
        <translation>部品 %1 の障害や交換の記録はありません。</translation>
    </message>
    <message>
        <source>Record the swap that took it out.</source>
        <translation>取り外したときの交換を記録してください。</translation>
    </message>
    <message>
        <source>Slots and swaps tried</source>
        <translation>試したスロットと交換</translation>
    </message>
    <message>
        <source>It has not been taken out.</source>
        <translation>取り外されていません。</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>障害</translation>
    </message>
    <message>
        <source>No fault was recorded against it.</source>
        <translation>障害の記録はありません。</translation>
    </message>
    <message>
        <source>Return for repair: %1</source>
        <translation>修理返送: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is shared by several devices or racks, so it names none.</source>
        <translation>「%1」は複数のデバイスまたはラックで重複しているため、特定できません。</translation>
    </message>
    <message>
        <source>No device has the serial or asset tag &quot;%1&quot;.</source>
        <translation>シリアルまたは資産タグが「%1」のデバイスはありません。</translation>
    </message>
    <message>
        <source>The new part is the wrong model: %1, where the slot had %2.</source>
        <translation>新しい部品のモデルが違います。%1 ですが、スロットには %2 がありました。</translation>
    </message>
    <message>
        <source>The new part has failed before: %1.</source>
        <translation>新しい部品には故障歴があります: %1。</translation>
    </message>
    <message>
        <source>The new part is on record as: %1.</source>
        <translation>新しい部品の記録上の状態: %1。</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>出来事</translation>
    </message>
    <message>
        <source>Fitted by %1</source>
        <translation>%1 が取り付け</translation>
    </message>
    <message>
        <source>Removed by %1</source>
        <translation>%1 が取り外し</translation>
    </message>
    <message>
        <source>The records have %1 in %2, and that is not the part that was scanned.</source>
        <translation>記録では %2 に %1 があり、スキャンした部品と異なります。</translation>
    </message>
    <message>
        <source>The old part is not the faulty one, which is %1.</source>
        <translation>旧部品は故障した部品ではありません。故障したのは %1 です。</translation>
    </message>
    <message>
        <source>The new part is fitted in %1, %2. Recording this takes it out of there.</source>
        <translation>新しい部品は %1 の %2 に搭載されています。記録すると、そこから外れた扱いになります。</translation>
    </message>
    <message>
        <source>The new part is not in the stock, so its model cannot be checked.</source>
        <translation>新しい部品は在庫にないため、モデルを確認できません。</translation>
    </message>
    <message>
        <source>Shelf or slot</source>
        <translation>棚またはスロット</translation>
    </message>
    <message>
        <source>No part has been recorded. Add spares by scanning them, or from a file.</source>
        <translation>部品の記録はありません。スキャンまたはファイルで予備品を追加してください。</translation>
    </message>
    <message>
        <source>The part&apos;s history</source>
        <translation>部品の履歴</translation>
    </message>
    <message>
        <source>The slot&apos;s history</source>
        <translation>スロットの履歴</translation>
    </message>
    <message>
        <source>Requested, NOT granted: automation does not know you are here</source>
        <translation>要求済み、未許可: 自動化はあなたがここにいることを把握していません</translation>
    </message>
    <message>
        <source>Being prepared.</source>
        <translation>準備中です。</translation>
    </message>
    <message>
        <source>Needs a permit</source>
        <translation>作業許可が必要</translation>
    </message>
    <message>
        <source>Waits for: %1</source>
        <translation>待ち: %1</translation>
    </message>
    <message>
        <source>Permit of %1 is overdue</source>
        <translation>%1 の作業許可が期限超過</translation>
    </message>
    <message>
        <source>Permit of %1; work may still be running</source>
        <translation>%1 の作業許可。処理がまだ実行中の可能性あり</translation>
    </message>
    <message>
        <source>%1 has hands in</source>
        <translation>%1 が作業中</translation>
    </message>
    <message>
        <source>Ready to touch</source>
        <translation>作業可能</translation>
    </message>
    <message>
        <source>Technician</source>
        <translation>技術者</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Its work to move</source>
        <translation>処理の退避</translation>
    </message>
    <message>
        <source>Spare part</source>
        <translation>予備品</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>ベンダー</translation>
    </message>
    <message>
        <source>Work under way</source>
        <translation>作業中</translation>
    </message>
    <message>
        <source>Re-test</source>
        <translation>再テスト</translation>
    </message>
    <message>
        <source>My work</source>
        <translation>自分の作業</translation>
    </message>
    <message>
        <source>Spare to bring</source>
        <translation>持参する予備品</translation>
    </message>
    <message>
        <source>Assignee</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Nothing needs hands. Repairs, and nodes with a permit, are listed here in walking order.</source>
        <translation>人手が必要なものはありません。修理と作業許可のあるノードが、巡回順にここに表示されます。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>これは %1 です。</translation>
    </message>
    <message>
        <source>This is the label of the rack %1, not of a node.</source>
        <translation>これはノードではなく、ラック %1 のラベルです。</translation>
    </message>
    <message>
        <source>No permit: do not touch</source>
        <translation>作業許可なし: 触れないでください</translation>
    </message>
    <message>
        <source>%1 You hold no permit, so automation does not know you are here.</source>
        <translation>%1 作業許可がないため、自動化はあなたがここにいることを把握していません。</translation>
    </message>
    <message>
        <source>Wrong node: do not touch</source>
        <translation>ノード違い: 触れないでください</translation>
    </message>
    <message>
        <source>%1 Your permit is for %2.</source>
        <translation>%1 作業許可の対象は %2 です。</translation>
    </message>
    <message>
        <source>Hands in: %1</source>
        <translation>作業中: %1</translation>
    </message>
    <message>
        <source>Power: %1. This is not an electrical lock-out.</source>
        <translation>電源: %1。これは電気的なロックアウトではありません。</translation>
    </message>
    <message>
        <source>Scanned out</source>
        <translation>終了スキャン済み</translation>
    </message>
    <message>
        <source>Filed under the permit of %1.</source>
        <translation>%1 の作業許可のもとに記録しました。</translation>
    </message>
    <message>
        <source>Fitted in %1</source>
        <translation>%1 に取り付け</translation>
    </message>
    <message>
        <source>Taken out of %1</source>
        <translation>%1 から取り外し</translation>
    </message>
    <message>
        <source>%1 has no column &quot;serial&quot;, or more than 20,000 rows.</source>
        <translation>%1 に &quot;serial&quot; 列がないか、20,000 行を超えています。</translation>
    </message>
    <message>
        <source>Give it the header serial, kind, model, shelf.</source>
        <translation>ヘッダーを serial, kind, model, shelf にしてください。</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>%1 is fitted in a node.</source>
        <translation>%1 はノードに搭載されています。</translation>
    </message>
    <message>
        <source>%1 is not a part that has been stocked or taken out.</source>
        <translation>%1 は入庫または取り外しの記録がある部品ではありません。</translation>
    </message>
    <message>
        <source>Deliveries waiting for a ticket system: %1. The oldest is %2 old.</source>
        <translation>チケットシステム待ちの配信: %1。最も古いものは %2 経過しています。</translation>
    </message>
    <message>
        <source>Unavailable time</source>
        <translation>利用不可時間</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>利用不可</translation>
    </message>
    <message>
        <source>No server was in service.</source>
        <translation>稼働中のサーバーはありませんでした。</translation>
    </message>
    <message>
        <source>The share of delivered node time that was down or unknown, in each part of the period.</source>
        <translation>期間の各区間で、提供したノード時間のうち停止または不明だった割合です。</translation>
    </message>
    <message>
        <source>HH:mm</source>
        <extracomment>The formats of a chart&apos;s hours and days. See QDateTime::toString().</extracomment>
        <translation>HH:mm</translation>
    </message>
    <message>
        <source>MM-dd</source>
        <translation>MM/dd</translation>
    </message>
    <message>
        <source>Time that servers were known to be up, as a share of their time in service. A server is down from the opening of a critical hardware incident, or one that holds it, until that is resolved; overlapping faults count once. Time in which it could not be seen is unknown, and is not counted as available.</source>
        <translation>サーバーの提供時間のうち、稼働が確認できた時間の割合です。重大なハードウェアインシデント、またはサーバーを保留にするインシデントの発生から解決までを停止とし、重複する障害は 1 回と数えます。状態を確認できなかった時間は不明とし、利用可能には数えません。</translation>
    </message>
    <message>
        <source>Availability</source>
        <translation>可用性</translation>
    </message>
    <message>
        <source>The availability that is promised: reports.sla_percent in the settings.</source>
        <translation>保証する可用性です。設定の reports.sla_percent で指定します。</translation>
    </message>
    <message>
        <source>SLO</source>
        <translation>SLO</translation>
    </message>
    <message>
        <source>The availability that is aimed for: reports.slo_percent in the settings.</source>
        <translation>目標とする可用性です。設定の reports.slo_percent で指定します。</translation>
    </message>
    <message>
        <source>Error budget left</source>
        <translation>残りエラーバジェット</translation>
    </message>
    <message>
        <source>The SLO allows some node time to be down or unknown. This is the share of that which has not been spent; below zero it is overspent.</source>
        <translation>SLO は一定のノード時間の停止または不明を許容します。そのうち未消費の割合で、0 未満は超過です。</translation>
    </message>
    <message>
        <source>Good-put</source>
        <translation>グッドプット</translation>
    </message>
    <message>
        <source>The share of delivered node time that could do useful work: not down, unknown or degraded, less the work since a checkpoint (reports.lost_work) for each outage. It is estimated from the hardware&apos;s side, and knows nothing of a job&apos;s own efficiency.</source>
        <translation>提供したノード時間のうち、有効な処理ができた割合です。停止、不明、劣化の時間と、停止ごとのチェックポイント以降の処理 (reports.lost_work) を除きます。ハードウェア側からの推定で、ジョブ自体の効率は考慮しません。</translation>
    </message>
    <message>
        <source>Down, node-days</source>
        <translation>停止 (ノード日)</translation>
    </message>
    <message>
        <source>The union of each server&apos;s outages, summed over the servers.</source>
        <translation>各サーバーの停止期間の和集合を、全サーバーで合計したものです。</translation>
    </message>
    <message>
        <source>Unknown, node-days</source>
        <translation>不明 (ノード日)</translation>
    </message>
    <message>
        <source>Time in service in which a server&apos;s signals were missing, or nothing was watching, and it was not known to be down.</source>
        <translation>提供時間のうち、サーバーのシグナルがないか監視されておらず、停止とも確認されていない時間です。</translation>
    </message>
    <message>
        <source>By tenant</source>
        <translation>テナント別</translation>
    </message>
    <message>
        <source>Node-days</source>
        <translation>ノード日</translation>
    </message>
    <message>
        <source>Outages</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Past its SLA</source>
        <translation>SLA 超過</translation>
    </message>
    <message>
        <source>Our own</source>
        <translation>自社</translation>
    </message>
    <message>
        <source>The share of new servers that passed their first burn-in. A burn-in that was broken off, or proved nothing, is not counted.</source>
        <translation>初回のバーンインに合格した新規サーバーの割合です。中断したバーンインや、何も実証しなかったバーンインは数えません。</translation>
    </message>
    <message>
        <source>From a server&apos;s scan at the dock, or else the request to enrol it, until it first passed a burn-in.</source>
        <translation>搬入口でのスキャン (なければ登録の要求) から、初めてバーンインに合格するまでの時間です。</translation>
    </message>
    <message>
        <source>The servers behind these figures</source>
        <translation>集計対象のサーバー</translation>
    </message>
    <message>
        <source>Arrived</source>
        <translation>到着</translation>
    </message>
    <message>
        <source>First burn-in</source>
        <translation>初回バーンイン</translation>
    </message>
    <message>
        <source>No server arrived in the period.</source>
        <translation>期間内に到着したサーバーはありません。</translation>
    </message>
    <message>
        <source>New servers whose enrolment has begun, and which arrived in the period.</source>
        <translation>期間内に到着し、登録を開始した新規サーバーです。</translation>
    </message>
    <message>
        <source>Those of them that have passed a burn-in.</source>
        <translation>そのうちバーンインに合格したものです。</translation>
    </message>
    <message>
        <source>Dock to available, median</source>
        <translation>搬入から利用可能まで (中央値)</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90 パーセンタイル</translation>
    </message>
    <message>
        <source>Burn-in yield</source>
        <translation>バーンイン合格率</translation>
    </message>
    <message>
        <source>Burn-in yield by model</source>
        <translation>モデル別バーンイン合格率</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>テスト済み</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>By level</source>
        <translation>レベル別</translation>
    </message>
    <message>
        <source>By part</source>
        <translation>部品別</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>MTBF, days</source>
        <translation>MTBF (日)</translation>
    </message>
    <message>
        <source>Median repair, h</source>
        <translation>修理中央値 (時間)</translation>
    </message>
    <message>
        <source>Mean repair, h</source>
        <translation>修理平均 (時間)</translation>
    </message>
    <message>
        <source>There was no outage.</source>
        <translation>停止はありませんでした。</translation>
    </message>
    <message>
        <source>Outages by the part that their worst symptom names. MTBF is the uptime of all servers, divided by these faults.</source>
        <translation>最も深刻な症状が示す部品別の停止です。MTBF は、全サーバーの稼働時間をこれらの障害件数で割った値です。</translation>
    </message>
    <message>
        <source>Stretches in which a server was down. Faults that overlap on one server make one.</source>
        <translation>サーバーが停止していた期間の数です。1 台で重複する障害は 1 件と数えます。</translation>
    </message>
    <message>
        <source>Failed more than once</source>
        <translation>複数回故障</translation>
    </message>
    <message>
        <source>Servers with more than one fault in the period.</source>
        <translation>期間内に 2 件以上の障害があったサーバーです。</translation>
    </message>
    <message>
        <source>Most on one server</source>
        <translation>1 台での最多件数</translation>
    </message>
    <message>
        <source>The most faults that one server had in the period.</source>
        <translation>期間内に 1 台のサーバーで起きた障害の最多件数です。</translation>
    </message>
    <message>
        <source>Most down at once</source>
        <translation>最大同時停止数</translation>
    </message>
    <message>
        <source>The most servers that were down at one moment.</source>
        <translation>同時に停止していたサーバーの最大台数です。</translation>
    </message>
    <message>
        <source>Most begun at once</source>
        <translation>最大同時発生数</translation>
    </message>
    <message>
        <source>The most faults that began at one instant.</source>
        <translation>同時に発生した障害の最多件数です。</translation>
    </message>
    <message>
        <source>Failed most often</source>
        <translation>最多故障</translation>
    </message>
    <message>
        <source>Most down, at day</source>
        <translation>最大停止の日</translation>
    </message>
    <message>
        <source>Faults in 1,000 node-days</source>
        <translation>1,000 ノード日あたりの障害</translation>
    </message>
    <message>
        <source>Faults over the node time of each group, with the population behind it. A server counts under the BIOS that it has now. Its batch is its custom field &quot;batch&quot;, or else the month in which it was brought in.</source>
        <translation>各グループのノード時間あたりの障害件数と、その母数です。サーバーは現在の BIOS で分類します。バッチはカスタムフィールド &quot;batch&quot;、なければ導入した月です。</translation>
    </message>
    <message>
        <source>Outages that began in the period. A fault counts once, however often it repeated.</source>
        <translation>期間内に始まった停止です。障害は何度繰り返しても 1 件と数えます。</translation>
    </message>
    <message>
        <source>MTTR, hours</source>
        <translation>MTTR (時間)</translation>
    </message>
    <message>
        <source>The mean time from a fault until its server is back, waiting included, over the faults that have ended. A few long ones raise it, so read it beside the median.</source>
        <translation>終了した障害について、発生からサーバー復帰までの平均時間 (待ち時間を含む) です。少数の長い障害で大きくなるため、中央値と併せて見てください。</translation>
    </message>
    <message>
        <source>Median, hours</source>
        <translation>中央値 (時間)</translation>
    </message>
    <message>
        <source>Half of the faults that have ended took no longer than this.</source>
        <translation>終了した障害の半数が、この時間以内に収まりました。</translation>
    </message>
    <message>
        <source>90th percentile, hours</source>
        <translation>90 パーセンタイル (時間)</translation>
    </message>
    <message>
        <source>Nine in ten of the faults that have ended took no longer than this, by nearest rank.</source>
        <translation>終了した障害の 9 割が、この時間以内に収まりました (最近順位法)。</translation>
    </message>
    <message>
        <source>Longest, hours</source>
        <translation>最長 (時間)</translation>
    </message>
    <message>
        <source>The longest of the faults that have ended.</source>
        <translation>終了した障害のうち最長のものです。</translation>
    </message>
    <message>
        <source>Time to detect</source>
        <translation>検出までの時間</translation>
    </message>
    <message>
        <source>The mean time from a fault&apos;s first signal until its incident opened.</source>
        <translation>障害の最初のシグナルからインシデント作成までの平均時間です。</translation>
    </message>
    <message>
        <source>Time to acknowledge</source>
        <translation>確認までの時間</translation>
    </message>
    <message>
        <source>The mean time from an incident&apos;s opening until a person acknowledged it, over those that were.</source>
        <translation>確認されたインシデントについて、作成から人が確認するまでの平均時間です。</translation>
    </message>
    <message>
        <source>Within SLA</source>
        <translation>SLA 内</translation>
    </message>
    <message>
        <source>The share of these faults that have not passed their tenant&apos;s time to repair.</source>
        <translation>これらの障害のうち、テナントの修理期限を超えていないものの割合です。</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>時間の内訳</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>フェーズ</translation>
    </message>
    <message>
        <source>The mean of each phase; together they are the MTTR. Drain is moving work off. Repair is a reset, a reboot or a technician&apos;s permit. Re-test is a burn-in. Wait is the rest: approvals, parts and people.</source>
        <translation>各フェーズの平均で、合計が MTTR になります。ドレインは処理の退避、修理はリセット、再起動、技術者の作業許可、再テストはバーンインです。待機はそれ以外 (承認、部品、人の待ち) です。</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>The time that servers were known to be up, divided by their faults.</source>
        <translation>サーバーの稼働が確認できた時間を、障害件数で割った値です。</translation>
    </message>
    <message>
        <source>Faults over all node time in the period, up or not.</source>
        <translation>稼働の有無を問わない、期間内の全ノード時間あたりの障害件数です。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>バッチ</translation>
    </message>
    <message>
        <source>GPUs by tenant, now</source>
        <translation>現在のテナント別 GPU</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>提供済み</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>In repair</source>
        <translation>修理中</translation>
    </message>
    <message>
        <source>Unknown or unwell</source>
        <translation>不明または不調</translation>
    </message>
    <message>
        <source>The GPUs of servers in each tenant&apos;s custody. Healthy means in service, with no hold, and known to be well; a server that cannot be seen is not healthy.</source>
        <translation>各テナントの管理下にあるサーバーの GPU です。正常とは、稼働中で保留がなく、異常がないと確認できていることです。状態を確認できないサーバーは正常に含めません。</translation>
    </message>
    <message>
        <source>The outages behind these figures</source>
        <translation>集計対象の停止</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>未解決</translation>
    </message>
    <message>
        <source>Time to repair</source>
        <translation>修理時間</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>信頼性</translation>
    </message>
    <message>
        <source>Dock to available</source>
        <translation>搬入から利用可能まで</translation>
    </message>
    <message>
        <source>Shift report</source>
        <translation>シフトレポート</translation>
    </message>
    <message>
        <source>Report on a trace of faults</source>
        <translation>障害トレースのレポート</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日数</translation>
    </message>
    <message>
        <source>The node as a whole</source>
        <translation>ノード全体</translation>
    </message>
    <message>
        <source>Give a JSON array of events with node_id, event_time in days, event_type and fault_type.</source>
        <translation>node_id、event_time (日単位)、event_type、fault_type を持つイベントの JSON 配列を指定してください。</translation>
    </message>
    <message>
        <source>The trace is not a JSON array: %1.</source>
        <translation>トレースが JSON 配列ではありません: %1。</translation>
    </message>
    <message>
        <source>Event %1 of the trace lacks its node, time or type.</source>
        <translation>トレースのイベント %1 にノード、時刻、または種類がありません。</translation>
    </message>
    <message>
        <source>The trace names %1 nodes, and the fleet is given as %2.</source>
        <translation>トレースには %1 台のノードがありますが、フリートは %2 台と指定されています。</translation>
    </message>
    <message>
        <source>Count the nodes that never failed too.</source>
        <translation>一度も故障していないノードも数えてください。</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>日次</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>週次</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>月次</translation>
    </message>
    <message>
        <source>Every server in service can be seen</source>
        <translation>稼働中の全サーバーの状態を確認できる</translation>
    </message>
    <message>
        <source>No permit is overdue</source>
        <translation>期限超過の作業許可がない</translation>
    </message>
    <message>
        <source>No incident is past its SLA</source>
        <translation>SLA を超過したインシデントがない</translation>
    </message>
    <message>
        <source>Walk the hall: leaks, alarms, doors, and blocked air</source>
        <translation>ホールの巡回: 漏液、警報、ドア、通気の妨げ</translation>
    </message>
    <message>
        <source>No hold is older than a week</source>
        <translation>1 週間を超える保留がない</translation>
    </message>
    <message>
        <source>Every server in service matches its profile and firmware baseline</source>
        <translation>稼働中の全サーバーがプロファイルとファームウェアベースラインに一致</translation>
    </message>
    <message>
        <source>Count the spares against the stock list, and ship removed parts</source>
        <translation>予備品を在庫表と照合し、取り外した部品を発送</translation>
    </message>
    <message>
        <source>Check the level and filters of each cooling unit</source>
        <translation>各冷却ユニットの液量とフィルターを確認</translation>
    </message>
    <message>
        <source>No BMC password that we set is older than a year</source>
        <translation>本製品が設定した BMC パスワードに 1 年超のものがない</translation>
    </message>
    <message>
        <source>Nothing is stuck on its way back from a tenant</source>
        <translation>テナントからの回収で滞っているものがない</translation>
    </message>
    <message>
        <source>Restore a backup on a spare machine, and verify its journal</source>
        <translation>予備のマシンでバックアップを復元し、ジャーナルを検証</translation>
    </message>
    <message>
        <source>Test the building&apos;s leak detection by its maker&apos;s procedure</source>
        <translation>建屋の漏液検知をメーカーの手順でテスト</translation>
    </message>
    <message>
        <source>Amiss: %1</source>
        <translation>問題あり: %1</translation>
    </message>
    <message>
        <source>Done by %1</source>
        <translation>%1 が実施</translation>
    </message>
    <message>
        <source>Checked automatically: all is well</source>
        <translation>自動確認: 問題なし</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>要実施</translation>
    </message>
    <message>
        <source>Checklists</source>
        <translation>チェックリスト</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Due by</source>
        <translation>期限</translation>
    </message>
    <message>
        <source>Last signed off</source>
        <translation>最終署名</translation>
    </message>
    <message>
        <source>The checklists are empty.</source>
        <translation>チェックリストは空です。</translation>
    </message>
    <message>
        <source>Paused automation</source>
        <translation>一時停止中の自動化</translation>
    </message>
    <message>
        <source>Automation is running everywhere.</source>
        <translation>自動化はすべての場所で動作中です。</translation>
    </message>
    <message>
        <source>Falls due this shift</source>
        <translation>このシフトで期限</translation>
    </message>
    <message>
        <source>Nothing falls due.</source>
        <translation>期限を迎えるものはありません。</translation>
    </message>
    <message>
        <source>SLA limit: %1</source>
        <translation>SLA 期限: %1</translation>
    </message>
    <message>
        <source>Maintenance window: %1</source>
        <translation>メンテナンス枠: %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>The last shift left no note.</source>
        <translation>前のシフトからのメモはありません。</translation>
    </message>
    <message>
        <source>Snoozed</source>
        <translation>スヌーズ中</translation>
    </message>
    <message>
        <source>Nothing is snoozed.</source>
        <translation>スヌーズ中のものはありません。</translation>
    </message>
    <message>
        <source>Shift handover</source>
        <translation>シフトの引き継ぎ</translation>
    </message>
    <message>
        <source>Lead on duty</source>
        <translation>当番のシフトリーダー</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Crew</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>Permits past their planned end: %1.</source>
        <translation>予定終了を過ぎた作業許可: %1。</translation>
    </message>
    <message>
        <source>They stay in force until a person ends them.</source>
        <translation>人が終了するまで有効です。</translation>
    </message>
    <message>
        <source>%1 has paused automation in the rack %2 until %3.</source>
        <translation>%1 がラック %2 の自動化を %3 まで一時停止しています。</translation>
    </message>
    <message>
        <source>%1 ended your permit on %2. Do not touch it.</source>
        <translation>%1 があなたの %2 の作業許可を終了しました。触れないでください。</translation>
    </message>
    <message>
        <source>Not yet sent.</source>
        <translation>未送信です。</translation>
    </message>
    <message>
        <source>SLA left</source>
        <translation>SLA 残り</translation>
    </message>
    <message>
        <source>GPUs out</source>
        <translation>停止 GPU</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>待ち</translation>
    </message>
    <message>
        <source>Spare node</source>
        <translation>予備ノード</translation>
    </message>
    <message>
        <source>No repair is waiting.</source>
        <translation>修理待ちはありません。</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>作業負荷</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>修理</translation>
    </message>
    <message>
        <source>Permits</source>
        <translation>作業許可</translation>
    </message>
    <message>
        <source>Nearest SLA</source>
        <translation>直近の SLA</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>担当者なし</translation>
    </message>
    <message>
        <source>Approvals</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>待機の理由</translation>
    </message>
    <message>
        <source>Expires in</source>
        <translation>期限まで</translation>
    </message>
    <message>
        <source>Nothing waits for approval.</source>
        <translation>承認待ちはありません。</translation>
    </message>
    <message>
        <source>Held by the breaker</source>
        <translation>ブレーカーで停止中</translation>
    </message>
    <message>
        <source>If released now</source>
        <translation>今解放した場合</translation>
    </message>
    <message>
        <source>The breaker holds nothing back.</source>
        <translation>ブレーカーが止めているものはありません。</translation>
    </message>
    <message>
        <source>Permits and holds</source>
        <translation>作業許可と保留</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>保持者</translation>
    </message>
    <message>
        <source>Planned end</source>
        <translation>予定終了</translation>
    </message>
    <message>
        <source>Last scan</source>
        <translation>最終スキャン</translation>
    </message>
    <message>
        <source>No node is held.</source>
        <translation>保留中のノードはありません。</translation>
    </message>
    <message>
        <source>Repeat offenders</source>
        <translation>再発の多いもの</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>再発回数</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Nothing has failed again within %1 of a repair.</source>
        <translation>修理後 %1 以内に再び故障したものはありません。</translation>
    </message>
    <message>
        <source>Maintenance windows</source>
        <translation>メンテナンス枠</translation>
    </message>
    <message>
        <source>No window is planned.</source>
        <translation>計画された時間枠はありません。</translation>
    </message>
    <message>
        <source>%1 is in %2, %3</source>
        <translation>%1 は %2 の %3 にある</translation>
    </message>
    <message>
        <source>One part in two slots</source>
        <translation>1 つの部品が 2 つのスロットに</translation>
    </message>
    <message>
        <source>Two parts in one slot</source>
        <translation>2 つの部品が 1 つのスロットに</translation>
    </message>
    <message>
        <source>Work without a permit on %1</source>
        <translation>%1 での作業許可なしの作業</translation>
    </message>
    <message>
        <source>No such work was done.</source>
        <translation>そのような作業は行われていません。</translation>
    </message>
    <message>
        <source>Audit: %1</source>
        <translation>監査: %1</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>One account</source>
        <translation>一方の記録</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>もう一方</translation>
    </message>
    <message>
        <source>No observation conflicts with another, or with the records.</source>
        <translation>他の確認結果や記録と競合するものはありません。</translation>
    </message>
    <message>
        <source>Sign the certificate</source>
        <translation>証明書に署名</translation>
    </message>
    <message>
        <source>Take out of use</source>
        <translation>使用を停止</translation>
    </message>
    <message>
        <source>Erase the disks and read them back</source>
        <translation>ディスクを消去して再読み取り</translation>
    </message>
    <message>
        <source>Hold until it is re-tested</source>
        <translation>再テストまで保留</translation>
    </message>
    <message>
        <source>Set power as the job needs</source>
        <translation>作業に合わせて電源を設定</translation>
    </message>
    <message>
        <source>Grant the permit</source>
        <translation>作業許可を付与</translation>
    </message>
    <message>
        <source>Compare serials with those scanned</source>
        <translation>シリアルをスキャン結果と比較</translation>
    </message>
    <message>
        <source>Take the new address and certificate</source>
        <translation>新しいアドレスと証明書を反映</translation>
    </message>
    <message>
        <source>Nothing was erased: the system at its address has another serial (%1).</source>
        <translation>何も消去していません。そのアドレスのシステムはシリアルが異なります (%1)。</translation>
    </message>
    <message>
        <source>Correct its host address, and retry.</source>
        <translation>ホストアドレスを修正して再試行してください。</translation>
    </message>
    <message>
        <source>Nothing was erased: the system is running from %1, or has it open.</source>
        <translation>何も消去していません。システムが %1 から起動しているか、使用中です。</translation>
    </message>
    <message>
        <source>Boot the node from a maintenance image (set next boot, then power cycle), and retry.</source>
        <translation>ノードをメンテナンスイメージからブートして (次回ブートを設定して電源再投入)、再試行してください。</translation>
    </message>
    <message>
        <source>%1 (%2) could not be shown to be erased.</source>
        <translation>%1 (%2) の消去を確認できませんでした。</translation>
    </message>
    <message>
        <source>Replace the drive, have it destroyed, and retry.</source>
        <translation>ドライブを交換し、破壊処分にして、再試行してください。</translation>
    </message>
    <message>
        <source>The erase did not finish. %1</source>
        <translation>消去は完了しませんでした。%1</translation>
    </message>
    <message>
        <source>Disks erased and read back: %1. Drives that its BMC lists: %2.</source>
        <translation>消去して再読み取りしたディスク: %1。BMC が示すドライブ: %2。</translation>
    </message>
    <message>
        <source>Find the drives that its system does not see. If a RAID controller joins them, retry with the value &quot;raid&quot;.</source>
        <translation>システムが認識していないドライブを調べてください。RAID コントローラーで束ねている場合は、値 &quot;raid&quot; で再試行してください。</translation>
    </message>
    <message>
        <source>Handed over to %1, with a signed certificate.</source>
        <translation>署名付き証明書とともに %1 に引き渡しました。</translation>
    </message>
    <message>
        <source>Taken back from %1.</source>
        <translation>%1 から回収しました。</translation>
    </message>
    <message>
        <source>About to erase its disks.</source>
        <translation>これからディスクを消去します。</translation>
    </message>
    <message>
        <source>Erasing its disks.</source>
        <translation>ディスクを消去しています。</translation>
    </message>
    <message>
        <source>Erased, with a new BMC password. It is ours again once it passes its burn-in.</source>
        <translation>消去し、BMC パスワードを更新しました。バーンインに合格すると自社管理に戻ります。</translation>
    </message>
    <message>
        <source>The locator could not be set. %1</source>
        <translation>ID LED を設定できませんでした。%1</translation>
    </message>
    <message>
        <source>%1 holds the permit, planned until %2.</source>
        <translation>%1 が作業許可を保持しています (%2 までの予定)。</translation>
    </message>
    <message>
        <source>%1: %2 was scanned, and the BMC reads %3.</source>
        <translation>%1: スキャンは %2 ですが、BMC の読み取り値は %3 です。</translation>
    </message>
    <message>
        <source>Check the slot and the label, record the swap as it really is, and re-test.</source>
        <translation>スロットとラベルを確認し、実際のとおりに交換を記録して再テストしてください。</translation>
    </message>
    <message>
        <source>%1: %2 was scanned, and the BMC gives no serial.</source>
        <translation>%1: スキャンは %2 ですが、BMC はシリアルを返しません。</translation>
    </message>
    <message>
        <source>No part was swapped.</source>
        <translation>部品は交換されていません。</translation>
    </message>
    <message>
        <source>It leaves service for good. Its history is kept, with a record of whether its disks were erased. Choose &quot;destroyed&quot; if they were physically destroyed.</source>
        <translation>恒久的にサービスから外します。履歴は、ディスクを消去したかどうかの記録とともに残ります。物理的に破壊した場合は &quot;destroyed&quot; を選んでください。</translation>
    </message>
    <message>
        <source>Its BMC is read once more, and it passes to the tenant with a signed certificate. One that lacks a passed burn-in or clean disks is refused. Leave the tenant empty for the one that it is allocated to.</source>
        <translation>BMC をもう一度読み取り、署名付き証明書とともにテナントに引き渡します。バーンインに合格していないものや、ディスクがクリーンでないものは拒否されます。割り当て先のテナントに渡す場合は、テナントを空欄にしてください。</translation>
    </message>
    <message>
        <source>Its work is moved off, EVERY DISK IS ERASED and read back, and its BMC gets a new password. It is ours again only after a burn-in. Choose &quot;raid&quot; if a controller joins its drives.</source>
        <translation>処理を退避し、【すべてのディスクを消去】して再読み取りし、BMC に新しいパスワードを設定します。自社管理に戻るのはバーンインの後です。コントローラーでドライブを束ねている場合は &quot;raid&quot; を選んでください。</translation>
    </message>
    <message>
        <source>Its work is moved off, and EVERY DISK IS ERASED and read back. It stays out of service until it passes a burn-in. Choose &quot;raid&quot; if a controller joins its drives.</source>
        <translation>処理を退避し、【すべてのディスクを消去】して再読み取りします。バーンインに合格するまでサービスには戻りません。コントローラーでドライブを束ねている場合は &quot;raid&quot; を選んでください。</translation>
    </message>
    <message>
        <source>It is drained, its power is set as the job needs (&quot;off 2h&quot; or &quot;on 30m&quot;) and read back, and its locator is lit. Only then is the permit yours. This is not an electrical lock-out.</source>
        <translation>ドレインし、作業に合わせて電源を設定 (&quot;off 2h&quot; や &quot;on 30m&quot;) して再読み取りし、ID LED を点灯します。作業許可が得られるのはその後です。これは電気的なロックアウトではありません。</translation>
    </message>
    <message>
        <source>Packs and bundles</source>
        <translation>監査パックとバンドル</translation>
    </message>
    <message>
        <source>%1, as at %2 · intact, %3 events · signed for %4 · key %5</source>
        <translation>%1、%2 時点 · 正常、イベント %3 件 · 署名対象 %4 · 鍵 %5</translation>
    </message>
    <message>
        <source>Take a site with me…</source>
        <translation>サイトを持ち出す…</translation>
    </message>
    <message>
        <source>Save a site&apos;s pack as a file…</source>
        <translation>サイトの監査パックをファイルに保存…</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>監査パックを開く</translation>
    </message>
    <message>
        <source>Save the signed bundle…</source>
        <translation>署名付きバンドルを保存…</translation>
    </message>
    <message>
        <source>Hand in this walk</source>
        <translation>この巡回記録を提出</translation>
    </message>
    <message>
        <source>Hand in a bundle</source>
        <translation>バンドルを提出</translation>
    </message>
    <message>
        <source>The pack is intact. Compare its key with the fingerprint that you were given separately.</source>
        <translation>監査パックは正常です。鍵を、別途受け取ったフィンガープリントと比較してください。</translation>
    </message>
    <message>
        <source>It holds the site&apos;s whole journal, signed, and no secret.</source>
        <translation>サイトの署名付きジャーナル全体を含み、シークレットは含みません。</translation>
    </message>
    <message>
        <source>Anybody can sign a rebuilt chain with a key of their own, so give the fingerprint that you received separately.</source>
        <translation>再構築したチェーンには誰でも自分の鍵で署名できるため、別途受け取ったフィンガープリントを指定してください。</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Merged %1.</source>
        <translation>%1 を統合しました。</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>監査</translation>
    </message>
    <message>
        <source>Rack or device</source>
        <translation>ラックまたはデバイス</translation>
    </message>
    <message>
        <source>Give a date, to see the fleet as the journal had it then.</source>
        <translation>日付を指定すると、その時点のジャーナル上のフリートを表示します。</translation>
    </message>
    <message>
        <source>The past</source>
        <translation>過去</translation>
    </message>
    <message>
        <source>A device&apos;s name or serial, and Enter</source>
        <translation>デバイスの名前またはシリアルを入力して Enter</translation>
    </message>
    <message>
        <source>Draws changes of tenant and part swaps, with the evidence for each. The same seed gives the same sample.</source>
        <translation>テナント変更と部品交換を、それぞれの証跡とともに抽出します。同じシードでは同じサンプルになります。</translation>
    </message>
    <message>
        <source>Choose a rack…</source>
        <translation>ラックを選択…</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>記録…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>取り消し…</translation>
    </message>
    <message>
        <source>Open a pack to walk a site, or take one from this store. A pack needs no network and no login.</source>
        <translation>サイトを巡回するには、監査パックを開くか、このストアから取得してください。監査パックにはネットワークもログインも不要です。</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>巡回</translation>
    </message>
    <message>
        <source>Scan a rack&apos;s label</source>
        <translation>ラックのラベルをスキャン</translation>
    </message>
    <message>
        <source>In rack %1</source>
        <translation>ラック %1 内</translation>
    </message>
    <message>
        <source>Begin a rack</source>
        <translation>ラックを開始</translation>
    </message>
    <message>
        <source>For a rack whose label cannot be scanned.</source>
        <translation>ラベルをスキャンできないラック用です。</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Record what is there</source>
        <translation>現物を記録</translation>
    </message>
    <message>
        <source>It is kept beside what the records say, and changes nothing in them.</source>
        <translation>既存の記録と並べて保持し、既存の記録は変更しません。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Empty if the label cannot be read</source>
        <translation>ラベルを読めない場合は空欄</translation>
    </message>
    <message>
        <source>Withdraw the entry for %1</source>
        <translation>%1 のエントリを取り消す</translation>
    </message>
    <message>
        <source>The entry stays, and a further one says that it was a mistake.</source>
        <translation>エントリは残り、誤りだったことを示すエントリが追加されます。</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>取り消し</translation>
    </message>
    <message>
        <source>Save the signed file…</source>
        <translation>署名付きファイルを保存…</translation>
    </message>
    <message>
        <source>Certificate…</source>
        <translation>証明書…</translation>
    </message>
    <message>
        <source>A node goes out only with a passed burn-in and clean disks, and comes back only erased and tested again.</source>
        <translation>ノードはバーンインに合格しディスクがクリーンな場合にのみ引き渡され、消去と再テストを経た場合にのみ戻ります。</translation>
    </message>
    <message>
        <source>Free, healthy servers are picked for you, those that are ready to hand over first. You see them before anything is set aside.</source>
        <translation>正常な空きサーバーを、引き渡し可能なものから自動で選びます。確保する前に確認できます。</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>選出</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>確保単位</translation>
    </message>
    <message>
        <source>Single servers</source>
        <translation>サーバー単位</translation>
    </message>
    <message>
        <source>Whole NVLink domains</source>
        <translation>NVLink ドメイン単位</translation>
    </message>
    <message>
        <source>Who holds what</source>
        <translation>管理状況</translation>
    </message>
    <message>
        <source>It goes into the node&apos;s timeline, and cannot be changed afterwards.</source>
        <translation>ノードのタイムラインに記録され、後から変更できません。</translation>
    </message>
    <message>
        <source>Automation did not know that you were there. Say what you did; the shift lead is shown it.</source>
        <translation>自動化はあなたがそこにいたことを把握していませんでした。実施した内容を書いてください。シフトリーダーに表示されます。</translation>
    </message>
    <message>
        <source>The device keeps its name, tenant and history. A technician&apos;s entry waits for a lead. No password is sent until the new certificate is approved, and no power action until the serial has been read back.</source>
        <translation>デバイスの名前、テナント、履歴は維持されます。技術者による入力はシフトリーダーの承認を待ちます。新しい証明書が承認されるまでパスワードは送信せず、シリアルを再読み取りするまで電源操作は行いません。</translation>
    </message>
    <message>
        <source>Empty if only the BMC was replaced</source>
        <translation>BMC のみ交換した場合は空欄</translation>
    </message>
    <message>
        <source>Compare it with the BMC&apos;s own</source>
        <translation>BMC のものと比較してください</translation>
    </message>
    <message>
        <source>The new board has been submitted.</source>
        <translation>新しいボードの情報を送信しました。</translation>
    </message>
    <message>
        <source>Read its certificate</source>
        <translation>証明書を読み取る</translation>
    </message>
    <message>
        <source>Scan out of %1</source>
        <translation>%1 の終了スキャン</translation>
    </message>
    <message>
        <source>Close the machine and take your hands out first: it will be powered on and tested under load. It returns to service only if it passes, and others&apos; holds stay.</source>
        <translation>先にマシンを閉じ、手を離してください。電源が入り、負荷をかけてテストされます。サービスに戻るのは合格した場合だけで、他者の保留は維持されます。</translation>
    </message>
    <message>
        <source>Scan out</source>
        <translation>終了スキャン</translation>
    </message>
    <message>
        <source>The node&apos;s label</source>
        <translation>ノードのラベル</translation>
    </message>
    <message>
        <source>Scan it, or type its serial</source>
        <translation>スキャンするか、シリアルを入力</translation>
    </message>
    <message>
        <source>RMA bundle</source>
        <translation>RMA バンドル</translation>
    </message>
    <message>
        <source>Scan each chassis as it is unpacked.</source>
        <translation>開梱したシャーシを順にスキャンしてください。</translation>
    </message>
    <message>
        <source>Print labels…</source>
        <translation>ラベルを印刷…</translation>
    </message>
    <message>
        <source>Receive a rack</source>
        <translation>ラックの受け入れ</translation>
    </message>
    <message>
        <source>Enrol those found (%1)…</source>
        <translation>確認済みを登録 (%1)…</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>現場</translation>
    </message>
    <message>
        <source>Scan a part to find it, or to add it.</source>
        <translation>部品をスキャンして検索または追加します。</translation>
    </message>
    <message>
        <source>Add a spare…</source>
        <translation>予備品を追加…</translation>
    </message>
    <message>
        <source>Add from a file…</source>
        <translation>ファイルから追加…</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>移動…</translation>
    </message>
    <message>
        <source>Print its label…</source>
        <translation>ラベルを印刷…</translation>
    </message>
    <message>
        <source>RMA bundle…</source>
        <translation>RMA バンドル…</translation>
    </message>
    <message>
        <source>It can then be suggested for a repair, and its model is checked when it is fitted.</source>
        <translation>修理の候補として提示され、取り付け時にモデルが確認されるようになります。</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>予備品</translation>
    </message>
    <message>
        <source>The file needs a column of serials. These are for rows that give no kind, model or shelf.</source>
        <translation>ファイルにはシリアルの列が必要です。以下は、種類、モデル、棚の指定がない行に適用されます。</translation>
    </message>
    <message>
        <source>Its history stays with it.</source>
        <translation>履歴は部品とともに残ります。</translation>
    </message>
    <message>
        <source>Scan the part that came out</source>
        <translation>取り外した部品をスキャン</translation>
    </message>
    <message>
        <source>Scan the part that goes in</source>
        <translation>取り付ける部品をスキャン</translation>
    </message>
    <message>
        <source>Record the swap</source>
        <translation>交換を記録</translation>
    </message>
    <message>
        <source>In it now</source>
        <translation>現在の部品</translation>
    </message>
    <message>
        <source>The old part is</source>
        <translation>旧部品の扱い</translation>
    </message>
    <message>
        <source>NOT SAVED</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Scan again, or press any key.</source>
        <translation>もう一度スキャンするか、任意のキーを押してください。</translation>
    </message>
    <message>
        <source>%1, planned until %2.</source>
        <translation>%1、%2 までの予定です。</translation>
    </message>
    <message>
        <source>Last confirmed at %1.</source>
        <translation>最終確認は %1 です。</translation>
    </message>
    <message>
        <source>At the rack, scan the node before you touch it.</source>
        <translation>ラックでは、触れる前にノードをスキャンしてください。</translation>
    </message>
    <message>
        <source>Ask for a permit…</source>
        <translation>作業許可を要求…</translation>
    </message>
    <message>
        <source>Re-test…</source>
        <translation>再テスト…</translation>
    </message>
    <message>
        <source>Type its serial…</source>
        <translation>シリアルを入力…</translation>
    </message>
    <message>
        <source>The label cannot be scanned</source>
        <translation>ラベルをスキャンできない</translation>
    </message>
    <message>
        <source>Read the serial from the machine itself. It is recorded as typed.</source>
        <translation>実機からシリアルを読み取ってください。手入力として記録されます。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>照合</translation>
    </message>
    <message>
        <source>Swap a part…</source>
        <translation>部品を交換…</translation>
    </message>
    <message>
        <source>Scan out…</source>
        <translation>終了スキャン…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Open the incident and its runbook</source>
        <translation>インシデントと手順書を開く</translation>
    </message>
    <message>
        <source>Open the node and its history</source>
        <translation>ノードと履歴を開く</translation>
    </message>
    <message>
        <source>Add a note or a photo…</source>
        <translation>メモまたは写真を追加…</translation>
    </message>
    <message>
        <source>Open the serial console</source>
        <translation>シリアルコンソールを開く</translation>
    </message>
    <message>
        <source>Record work without a permit…</source>
        <translation>作業許可なしの作業を記録…</translation>
    </message>
    <message>
        <source>None in stock: %1</source>
        <translation>在庫なし: %1</translation>
    </message>
    <message>
        <source>reported as %1</source>
        <translation>報告値 %1</translation>
    </message>
    <message>
        <source>%1, by the last reading or action. %2</source>
        <translation>%1 (最後の読み取りまたはアクションによる)。%2</translation>
    </message>
    <message>
        <source>%1 more rows are left out here. XLSX and JSON have them all.</source>
        <translation>ほかの %1 行はここでは省略しています。XLSX と JSON にはすべて含まれます。</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>The name %1 does not say which format is wanted.</source>
        <translation>名前 %1 からは形式を判別できません。</translation>
    </message>
    <message>
        <source>End it with .pdf, .xlsx, .csv or .json.</source>
        <translation>末尾を .pdf、.xlsx、.csv、.json のいずれかにしてください。</translation>
    </message>
    <message>
        <source>%1 cannot be read as a picture.</source>
        <translation>%1 を画像として読み取れません。</translation>
    </message>
    <message>
        <source>Save it as JPEG or PNG.</source>
        <translation>JPEG または PNG で保存してください。</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>集計中…</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n 日</numerusform>
        </translation>
    </message>
    <message>
        <source>Period</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>From a trace…</source>
        <translation>トレースから…</translation>
    </message>
    <message>
        <source>A trace of faults</source>
        <translation>障害トレース</translation>
    </message>
    <message>
        <source>A JSON array of fault_start and fault_end events. Servers that never failed are not in it, and count too.</source>
        <translation>fault_start と fault_end イベントの JSON 配列です。一度も故障していないサーバーは含まれませんが、台数には数えます。</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Wall display</source>
        <translation>壁面ディスプレイ</translation>
    </message>
    <message>
        <source>Terminals</source>
        <translation>ターミナル</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Translated by a model, and not reviewed</source>
        <translation>モデルによる翻訳で、未レビューです</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Ctrl+PgDn</source>
        <translation>Ctrl+PgDn</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>%1 asked at %2.</source>
        <translation>%1 が %2 に要求しました。</translation>
    </message>
    <message>
        <source>The approval is for this action on this node. It lapses at %1, or if the node changes hands or gets other work.</source>
        <translation>承認はこのノードのこのアクションに限られます。%1 になるか、ノードの管理者が変わるか、別の処理が割り当てられると失効します。</translation>
    </message>
    <message>
        <source>Turn it down</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>It tripped at %1, after %2 disruptions in %3; it allows %4, and rules may hold %5% of the servers out. Choose the actions to release. The others are dropped.</source>
        <translation>%3 内に %2 件の中断があり、%1 に作動しました。許容は %4 件で、ルールが保留にできるのはサーバーの %5% までです。解放するアクションを選んでください。それ以外は破棄されます。</translation>
    </message>
    <message>
        <source>Faults there are still found and announced, and nothing is done about them. A length of 0s ends a pause.</source>
        <translation>障害の検出と通知は続きますが、対処は行われません。長さを 0s にすると一時停止を終了します。</translation>
    </message>
    <message>
        <source>End the hold of %1 on %2</source>
        <translation>%1 による %2 の保留を終了</translation>
    </message>
    <message>
        <source>Somebody must have looked at the node, and seen that it is closed and that nobody is working on it. Its holder is told at their next sync. It stays out of service until it is re-tested.</source>
        <translation>誰かがノードを実際に見て、閉じられており、作業中の人がいないことを確認している必要があります。保持者には次回の同期時に通知されます。再テストまでサービスには戻りません。</translation>
    </message>
    <message>
        <source>Only this one hold is lifted, in your name.</source>
        <translation>この保留だけを、あなたの名義で解除します。</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>終了する</translation>
    </message>
    <message>
        <source>Who looked at it</source>
        <translation>確認した人</translation>
    </message>
    <message>
        <source>%1 looked at the node. %2</source>
        <translation>%1 がノードを確認しました。%2</translation>
    </message>
    <message>
        <source>Both accounts stay in the journal. Your choice decides where a part is; a device&apos;s place is changed only by an import.</source>
        <translation>両方の記録がジャーナルに残ります。選択により部品の所在が決まります。デバイスの位置はインポートでのみ変更されます。</translation>
    </message>
    <message>
        <source>Which is right</source>
        <translation>正しいほう</translation>
    </message>
    <message>
        <source>How you know</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>Open incidents of anybody who is not on this shift become yours.</source>
        <translation>このシフトにいない人の未解決インシデントは、あなたの担当になります。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>引き受ける</translation>
    </message>
    <message>
        <source>On this shift</source>
        <translation>このシフトのメンバー</translation>
    </message>
    <message>
        <source>It stays in the handover through the next shift.</source>
        <translation>次のシフトの間、引き継ぎに残ります。</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>完了署名</translation>
    </message>
    <message>
        <source>Pause a rack…</source>
        <translation>ラックを一時停止…</translation>
    </message>
    <message>
        <source>Leave a note…</source>
        <translation>メモを残す…</translation>
    </message>
    <message>
        <source>Accept the shift…</source>
        <translation>シフトを引き受ける…</translation>
    </message>
    <message>
        <source>Handover</source>
        <translation>引き継ぎ</translation>
    </message>
    <message>
        <source>Each hold is ended by itself, with a name and a reason.</source>
        <translation>保留は 1 件ずつ、名前と理由を付けて終了します。</translation>
    </message>
    <message>
        <source>End this one…</source>
        <translation>これを終了…</translation>
    </message>
    <message>
        <source>The later sync never wins by itself.</source>
        <translation>後から同期したほうが自動的に優先されることはありません。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Plan a window…</source>
        <translation>時間枠を計画…</translation>
    </message>
    <message>
        <source>Select the nodes, and choose &quot;Plan maintenance&quot; under Actions.</source>
        <translation>ノードを選択し、「アクション」の「メンテナンスを計画」を選んでください。</translation>
    </message>
    <message>
        <source>Sign off…</source>
        <translation>完了署名…</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>確認…</translation>
    </message>
    <message>
        <source>A fault counts once, however often it repeated.</source>
        <translation>障害は何度繰り返しても 1 件と数えます。</translation>
    </message>
    <message>
        <source>Rates by model, firmware and batch</source>
        <translation>モデル、ファームウェア、バッチ別の発生率</translation>
    </message>
    <message>
        <source>By the time left to each repair&apos;s SLA.</source>
        <translation>各修理の SLA までの残り時間順です。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>シフト</translation>
    </message>
    <message>
        <source>No terminal is open. Open one from a node&apos;s Actions, or from a job.</source>
        <translation>開いているターミナルはありません。ノードの「アクション」または作業から開いてください。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離れる</translation>
    </message>
    <message>
        <source>%1 (serial)</source>
        <translation>%1 (シリアル)</translation>
    </message>
    <message>
        <source>The session has ended, with the status %1.</source>
        <translation>セッションはステータス %1 で終了しました。</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>ターミナル</translation>
    </message>
    <message>
        <source>Hands in</source>
        <translation>作業中</translation>
    </message>
    <message>
        <source>Schedulable</source>
        <translation>スケジュール可能</translation>
    </message>
    <message>
        <source>F11 leaves</source>
        <translation>F11 で終了</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Saved here. It is queued until the hub answers.</source>
        <translation>こちらに保存しました。ハブが応答するまでキューに入ります。</translation>
    </message>
    <message>
        <source>%1 has no REST version from v0.0.38 to v0.0.47.</source>
        <translation>%1 に v0.0.38 から v0.0.47 の REST バージョンがありません。</translation>
    </message>
    <message>
        <source>Check that its url is that of slurmrestd, of Slurm 22.05 or later.</source>
        <translation>url が Slurm 22.05 以降の slurmrestd のものか確認してください。</translation>
    </message>
    <message>
        <source>NOT granted yet. %1</source>
        <translation>まだ許可されていません。%1</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>メトリクス</translation>
    </message>
    <message>
        <source>%1 does not serve %2.</source>
        <translation>%1 は %2 を提供していません。</translation>
    </message>
    <message>
        <source>Retry: its REST version will be asked for again.</source>
        <translation>再試行してください。REST バージョンを再度問い合わせます。</translation>
    </message>
    <message>
        <source>What answers for %1 is not slurmrestd (HTTP %2).</source>
        <translation>%1 として応答しているのは slurmrestd ではありません (HTTP %2)。</translation>
    </message>
    <message>
        <source>%1 cannot reach its database, or refused the token (%2).</source>
        <translation>%1 がデータベースに接続できないか、トークンを拒否しました (%2)。</translation>
    </message>
    <message>
        <source>Check slurmdbd and the token, and retry.</source>
        <translation>slurmdbd とトークンを確認して再試行してください。</translation>
    </message>
    <message>
        <source>%1 refused to %2 (%3).</source>
        <translation>%1 が「%2」を拒否しました (%3)。</translation>
    </message>
    <message>
        <source>Check its settings in site.yaml, and slurmctld&apos;s log.</source>
        <translation>site.yaml の設定と、slurmctld のログを確認してください。</translation>
    </message>
    <message>
        <source>The controller of %1 does not answer (%2).</source>
        <translation>%1 のコントローラーが応答しません (%2)。</translation>
    </message>
    <message>
        <source>Check that slurmctld and slurmrestd are running, and retry.</source>
        <translation>slurmctld と slurmrestd が動作しているか確認して再試行してください。</translation>
    </message>
    <message>
        <source>%1 does not permit %2 to do it (%3).</source>
        <translation>%1 は %2 にこの操作を許可していません (%3)。</translation>
    </message>
    <message>
        <source>It takes root, the SlurmUser, or a user with AdminLevel=Administrator.</source>
        <translation>root、SlurmUser、または AdminLevel=Administrator のユーザーが必要です。</translation>
    </message>
    <message>
        <source>Part of a simulated month.</source>
        <translation>シミュレートした1か月の一部です。</translation>
    </message>
    <message>
        <source>Power</source>
        <comment>watts</comment>
        <translation>電力</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Unit</source>
        <comment>in a rack</comment>
        <translation>ユニット</translation>
    </message>
    <message>
        <source>Draw the sample</source>
        <translation>抽出する</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>verb</comment>
        <translation>開く</translation>
    </message>
    <message>
        <source>On</source>
        <comment>the target of an action</comment>
        <translation>対象</translation>
    </message>
    <message>
        <source>Sample</source>
        <comment>an example of a value</comment>
        <translation>例</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a person</comment>
        <translation>担当者</translation>
    </message>
    <message>
        <source>Uncorrectable GPU memory error</source>
        <translation>訂正不能なGPUメモリエラー</translation>
    </message>
    <message>
        <source>Work on this GPU may have read wrong data, so tell the job&apos;s owner. A reset maps the bad row out. If the error returns, or the remap fails, run the field diagnostic and replace the GPU.</source>
        <translation>このGPU上のジョブは誤ったデータを読んだ可能性があるため、所有者に連絡してください。リセットで不良行は切り離されます。再発する場合や再マップに失敗する場合は、フィールド診断を実行してGPUを交換してください。</translation>
    </message>
    <message>
        <source>Corrected GPU memory errors are rising</source>
        <translation>訂正済みGPUメモリエラーが増加</translation>
    </message>
    <message>
        <source>No data was lost. Memory that needs this much correcting often fails outright later, so run the level 3 diagnostics when the node is next idle.</source>
        <translation>データは失われていません。これほど訂正の多いメモリは後に故障しやすいため、次にノードが空いたときにレベル3の診断を実行してください。</translation>
    </message>
    <message>
        <source>A GPU memory row waits to be remapped</source>
        <translation>GPUメモリの行が再マップ待ち</translation>
    </message>
    <message>
        <source>The bad row stays in use until the GPU is reset. If the flag outlives a reset and a reboot, replace the GPU.</source>
        <translation>不良行はGPUをリセットするまで使われ続けます。リセットと再起動の後もフラグが残る場合はGPUを交換してください。</translation>
    </message>
    <message>
        <source>GPU memory could not be remapped</source>
        <translation>GPUメモリを再マップできません</translation>
    </message>
    <message>
        <source>No reset mends this. Confirm it with the field diagnostic, and return the GPU to its vendor.</source>
        <translation>リセットでは直りません。フィールド診断で確認し、GPUをベンダーに返送してください。</translation>
    </message>
    <message>
        <source>A GPU has fallen off the bus</source>
        <translation>GPUがバスから脱落</translation>
    </message>
    <message>
        <source>A reset cannot reach the GPU, so the node must restart. If it happens again, check the GPU&apos;s power cable, its seating and its riser, and look in the BMC&apos;s log for a power or thermal event at the same time.</source>
        <translation>リセットがGPUに届かないため、ノードの再起動が必要です。再発する場合は電源ケーブル、装着状態、ライザーを確認し、BMCログで同時刻の電源や温度のイベントを探してください。</translation>
    </message>
    <message>
        <source>A GPU needs a reset</source>
        <translation>GPUのリセットが必要</translation>
    </message>
    <message>
        <source>The GPU does no useful work until it is reset. If the code returns, compare the driver and firmware with those of healthy nodes before replacing the GPU.</source>
        <translation>リセットするまでGPUは使えません。コードが再発する場合は、GPUを交換する前にドライバーとファームウェアを正常なノードと比較してください。</translation>
    </message>
    <message>
        <source>The GPU driver asks for a reboot</source>
        <translation>GPUドライバーが再起動を要求</translation>
    </message>
    <message>
        <source>A reset is not enough. The Xid just before this one names the cause.</source>
        <translation>リセットでは不十分です。直前のXidが原因を示しています。</translation>
    </message>
    <message>
        <source>An NVLink has failed</source>
        <translation>NVLinkの故障</translation>
    </message>
    <message>
        <source>The fault may be at either end. If several nodes of one NVLink domain report it, look at the switch trays and the cable cartridge before any GPU.</source>
        <translation>どちらの端にも原因がありえます。同じNVLinkドメインの複数ノードが報告する場合は、GPUより先にスイッチトレイとケーブルカートリッジを確認してください。</translation>
    </message>
    <message>
        <source>A GPU fault needs diagnosing</source>
        <translation>GPU障害の診断が必要</translation>
    </message>
    <message>
        <source>A reset alone does not mend these. For Xid 54, check the auxiliary power cable. For 74, read the NVLink error counters at both ends. For 78, match the guest&apos;s driver to the host&apos;s.</source>
        <translation>リセットだけでは直りません。Xid 54は補助電源ケーブルを確認します。74は両端のNVLinkエラーカウンターを読みます。78はゲストのドライバーをホストに合わせます。</translation>
    </message>
    <message>
        <source>A GPU keeps reporting hardware errors</source>
        <translation>GPUがハードウェアエラーを繰り返し報告</translation>
    </message>
    <message>
        <source>Each of these codes is harmless once, and each points at the hardware. If they go on after a reset, run the field diagnostic.</source>
        <translation>どのコードも1回なら無害ですが、いずれもハードウェアを示します。リセット後も続く場合はフィールド診断を実行してください。</translation>
    </message>
    <message>
        <source>A GPU recovered from a hardware error</source>
        <translation>GPUがハードウェアエラーから回復</translation>
    </message>
    <message>
        <source>Nothing need be done now. After Xid 94, restart the one job that it struck.</source>
        <translation>今は対応不要です。Xid 94の後は、影響を受けたジョブだけを再実行してください。</translation>
    </message>
    <message>
        <source>The GPU driver recovered from an error</source>
        <translation>GPUドライバーがエラーから回復</translation>
    </message>
    <message>
        <source>The job, the driver or the GPU may be at fault. Restart the job if it stopped. Suspect the GPU only if different jobs meet the same code on it.</source>
        <translation>ジョブ、ドライバー、GPUのいずれも原因になりえます。ジョブが止まった場合は再実行してください。異なるジョブで同じコードが出る場合にのみGPUを疑ってください。</translation>
    </message>
    <message>
        <source>A job faulted on its GPUs</source>
        <translation>ジョブがGPU上で異常終了</translation>
    </message>
    <message>
        <source>The GPUs are sound. Tell the job&apos;s owner, who can find the fault with compute-sanitizer. Suspect a GPU only if different jobs fault on it.</source>
        <translation>GPUは正常です。ジョブの所有者に連絡してください。compute-sanitizerで原因を特定できます。異なるジョブが同じGPUで失敗する場合にのみGPUを疑ってください。</translation>
    </message>
    <message>
        <source>A GPU reported an Xid that no rule lists</source>
        <translation>どのルールにもないXidをGPUが報告</translation>
    </message>
    <message>
        <source>Look the code up in NVIDIA&apos;s catalogue, and add it to the rule that fits.</source>
        <translation>NVIDIAのカタログでコードを調べ、該当するルールに追加してください。</translation>
    </message>
    <message>
        <source>The NVSwitch fabric is down</source>
        <translation>NVSwitchファブリックが停止</translation>
    </message>
    <message>
        <source>Every GPU of the node has lost its peers. If it returns after a reboot, replace the GPU baseboard.</source>
        <translation>ノードの全GPUが相互接続を失いました。再起動後も再発する場合はGPUベースボードを交換してください。</translation>
    </message>
    <message>
        <source>An NVSwitch reported a fatal error</source>
        <translation>NVSwitchが致命的エラーを報告</translation>
    </message>
    <message>
        <source>The GPUs and the switches must be reset together. A GPU that fell off the bus at the same moment is the likelier cause.</source>
        <translation>GPUとスイッチを同時にリセットする必要があります。同時にバスから脱落したGPUがあれば、そちらが原因の可能性が高いです。</translation>
    </message>
    <message>
        <source>An NVSwitch is too hot</source>
        <translation>NVSwitchが過熱</translation>
    </message>
    <message>
        <source>The switch slows its links until it cools. Check the airflow or the coolant flow of the GPU tray.</source>
        <translation>冷えるまでスイッチはリンクを減速します。GPUトレイの風量または冷却液の流量を確認してください。</translation>
    </message>
    <message>
        <source>NVLink errors are rising</source>
        <translation>NVLinkエラーが増加</translation>
    </message>
    <message>
        <source>The link corrects them, at a cost in bandwidth. Run the all-reduce test and compare the node with its peers.</source>
        <translation>リンクは帯域を犠牲にして訂正しています。all-reduceテストを実行し、他のノードと比較してください。</translation>
    </message>
    <message>
        <source>A GPU&apos;s PCIe link has lost lanes</source>
        <translation>GPUのPCIeリンクのレーンが減少</translation>
    </message>
    <message>
        <source>A reboot trains the link again. If it stays narrow, reseat the GPU and its riser or cable.</source>
        <translation>再起動でリンクは再確立されます。狭いままの場合はGPUとライザーまたはケーブルを挿し直してください。</translation>
    </message>
    <message>
        <source>Fatal PCIe error</source>
        <translation>致命的なPCIeエラー</translation>
    </message>
    <message>
        <source>The device is unusable until the node restarts. If it returns, reseat the device and its riser or cable.</source>
        <translation>ノードを再起動するまでデバイスは使えません。再発する場合はデバイスとライザーまたはケーブルを挿し直してください。</translation>
    </message>
    <message>
        <source>PCIe errors are rising</source>
        <translation>PCIeエラーが増加</translation>
    </message>
    <message>
        <source>The link is marginal. Reseat the device and its riser or cable at the next maintenance.</source>
        <translation>リンクが不安定です。次回の保守でデバイスとライザーまたはケーブルを挿し直してください。</translation>
    </message>
    <message>
        <source>A GPU is throttled by heat</source>
        <translation>熱によるGPUのスロットリング</translation>
    </message>
    <message>
        <source>One slow GPU holds its whole job back. If its neighbours are hot too, check the inlet or the coolant; if it is alone, check its heat sink or cold plate.</source>
        <translation>遅いGPUが1つあるとジョブ全体が遅れます。隣のGPUも熱い場合は吸気や冷却液を、単独の場合はヒートシンクやコールドプレートを確認してください。</translation>
    </message>
    <message>
        <source>A GPU is running hot</source>
        <translation>GPUが高温</translation>
    </message>
    <message>
        <source>It is at or near the heat at which it slows down. Check the fans, the blanking panels and the coolant flow.</source>
        <translation>減速する温度に達しているか、その寸前です。ファン、ブランクパネル、冷却液の流量を確認してください。</translation>
    </message>
    <message>
        <source>A GPU is slowed by the power brake</source>
        <translation>パワーブレーキによるGPUの減速</translation>
    </message>
    <message>
        <source>The chassis has told the GPU to draw less. On every GPU of a node, check its power supplies; on many nodes, the rack&apos;s feed. An ordinary power cap is no fault, and is not reported.</source>
        <translation>シャーシがGPUに消費電力の抑制を指示しました。ノードの全GPUなら電源ユニットを、多数のノードならラックの給電を確認してください。通常の電力上限は障害ではなく、報告されません。</translation>
    </message>
    <message>
        <source>The inlet air is too hot</source>
        <translation>吸気温度が高すぎます</translation>
    </message>
    <message>
        <source>Look for missing blanking panels and open containment, and call the facilities team if the row is hot.</source>
        <translation>ブランクパネルの欠落やコンテインメントの開放を探し、列全体が熱い場合は設備担当に連絡してください。</translation>
    </message>
    <message>
        <source>An InfiniBand or RoCE link dropped</source>
        <translation>InfiniBandまたはRoCEリンクの切断</translation>
    </message>
    <message>
        <source>The node returns by itself once the link has stayed up. If it keeps dropping, clean and reseat both ends of the cable, then replace the cable, then the modules.</source>
        <translation>リンクが安定すればノードは自動で復帰します。切断が続く場合は、ケーブル両端の清掃と挿し直し、ケーブル交換、モジュール交換の順に行ってください。</translation>
    </message>
    <message>
        <source>An InfiniBand link is corrupting data</source>
        <translation>InfiniBandリンクでデータ破損</translation>
    </message>
    <message>
        <source>Clean and reseat both ends of the cable, run traffic for ten minutes, and read the counters again.</source>
        <translation>ケーブル両端を清掃して挿し直し、10分間通信してからカウンターを再確認してください。</translation>
    </message>
    <message>
        <source>An RDMA link is losing packets</source>
        <translation>RDMAリンクでパケット損失</translation>
    </message>
    <message>
        <source>Recoveries and receive errors point at the cable. Discards point at congestion, or at the switch&apos;s port.</source>
        <translation>リカバリーや受信エラーはケーブルを、破棄は輻輳またはスイッチのポートを示します。</translation>
    </message>
    <message>
        <source>RoCE transport errors are rising</source>
        <translation>RoCEトランスポートエラーが増加</translation>
    </message>
    <message>
        <source>Packets are being lost. Check flow control and ECN on the switch, and then the cable.</source>
        <translation>パケットが失われています。スイッチのフロー制御とECN、次にケーブルを確認してください。</translation>
    </message>
    <message>
        <source>An Ethernet link keeps dropping</source>
        <translation>Ethernetリンクが切断を繰り返しています</translation>
    </message>
    <message>
        <source>Reseat the cable and its modules, and read the switch port&apos;s log.</source>
        <translation>ケーブルとモジュールを挿し直し、スイッチポートのログを確認してください。</translation>
    </message>
    <message>
        <source>A network adapter has stopped</source>
        <translation>ネットワークアダプターが停止</translation>
    </message>
    <message>
        <source>The adapter&apos;s firmware no longer answers. If it returns after a reboot, update it, then replace the adapter.</source>
        <translation>アダプターのファームウェアが応答しません。再起動後も再発する場合は更新し、それでもだめなら交換してください。</translation>
    </message>
    <message>
        <source>A network adapter reports a problem</source>
        <translation>ネットワークアダプターが問題を報告</translation>
    </message>
    <message>
        <source>The line names the cause. Check the module and the airflow over it, or the slot&apos;s power.</source>
        <translation>ログの行が原因を示しています。モジュールとその通風、またはスロットの給電を確認してください。</translation>
    </message>
    <message>
        <source>An optical module is near its limits</source>
        <translation>光モジュールが限界に接近</translation>
    </message>
    <message>
        <source>For low light, check the far transmitter and clean both ends first. For heat, check the airflow.</source>
        <translation>光量が低い場合は対向の送信側を確認し、まず両端を清掃してください。高温の場合は通風を確認してください。</translation>
    </message>
    <message>
        <source>Find the DIMM&apos;s slot in the BMC&apos;s event log, and replace it.</source>
        <translation>BMCのイベントログでDIMMのスロットを特定し、交換してください。</translation>
    </message>
    <message>
        <source>Corrected DIMM errors are rising</source>
        <translation>訂正済みDIMMエラーが増加</translation>
    </message>
    <message>
        <source>No data was lost. Replace the DIMM at the next maintenance.</source>
        <translation>データは失われていません。次回の保守でDIMMを交換してください。</translation>
    </message>
    <message>
        <source>Uncorrected machine check</source>
        <translation>訂正不能なマシンチェック</translation>
    </message>
    <message>
        <source>The BMC&apos;s event log names the processor or the DIMM. Replace it if the error returns.</source>
        <translation>BMCのイベントログにプロセッサーまたはDIMMが記録されています。再発する場合は交換してください。</translation>
    </message>
    <message>
        <source>A drive is failing</source>
        <translation>ドライブが故障しかけています</translation>
    </message>
    <message>
        <source>Copy off what is needed, and replace the drive. Wipe or destroy the old one, which may hold a tenant&apos;s data.</source>
        <translation>必要なデータを退避してドライブを交換してください。古いドライブにはテナントのデータが残っている可能性があるため、消去または破壊してください。</translation>
    </message>
    <message>
        <source>A drive has errors, or is worn</source>
        <translation>ドライブのエラーまたは摩耗</translation>
    </message>
    <message>
        <source>Read its SMART log, and have a spare ready.</source>
        <translation>SMARTログを確認し、予備を用意してください。</translation>
    </message>
    <message>
        <source>A power supply has failed</source>
        <translation>電源ユニットの故障</translation>
    </message>
    <message>
        <source>Redundancy is lost. Check the cord and its outlet, then replace the supply; most can be changed while on.</source>
        <translation>冗長性が失われました。コードとコンセントを確認してから電源ユニットを交換してください。多くは稼働中に交換できます。</translation>
    </message>
    <message>
        <source>A fan or pump has failed</source>
        <translation>ファンまたはポンプの故障</translation>
    </message>
    <message>
        <source>The others speed up to make good the loss. Replace it, and watch the temperatures until then.</source>
        <translation>残りが回転を上げて補っています。交換し、それまで温度を監視してください。</translation>
    </message>
    <message>
        <source>A sensor is past its critical limit</source>
        <translation>センサーが危険値を超過</translation>
    </message>
    <message>
        <source>Open the node&apos;s sensors to see the reading beside its limit.</source>
        <translation>ノードのセンサーを開くと、測定値と限界値を確認できます。</translation>
    </message>
    <message>
        <source>Call the facilities team now. This console closes no valve and cuts no power. Power nothing on, below the leak or on its loop, until somebody has inspected it, even if the sensor reads dry.</source>
        <translation>直ちに設備担当に連絡してください。このコンソールはバルブを閉じず、電源も遮断しません。センサーが乾燥を示しても、点検が済むまで漏れの下や同じループの機器の電源を入れないでください。</translation>
    </message>
    <message>
        <source>The BMC logged a critical event</source>
        <translation>BMCが重大なイベントを記録</translation>
    </message>
    <message>
        <source>Read the entries around it in the BMC&apos;s log.</source>
        <translation>BMCログで前後の項目を確認してください。</translation>
    </message>
    <message>
        <source>Critical alert from Alertmanager</source>
        <translation>Alertmanagerからの重大なアラート</translation>
    </message>
    <message>
        <source>Follow the alert&apos;s own runbook. To act on an alert automatically, give it a rule of its own.</source>
        <translation>アラート自体のランブックに従ってください。自動で対応するには専用のルールを作成してください。</translation>
    </message>
    <message>
        <source>Alert from Alertmanager</source>
        <translation>Alertmanagerからのアラート</translation>
    </message>
    <message>
        <source>Follow the alert&apos;s own runbook.</source>
        <translation>アラート自体のランブックに従ってください。</translation>
    </message>
    <message>
        <source>Signals have stopped</source>
        <translation>シグナルが途絶</translation>
    </message>
    <message>
        <source>Silence is no proof of a fault, so nothing is restarted. Check the power state at the BMC, then the network, then the exporter&apos;s service.</source>
        <translation>無応答は障害の証拠ではないため、何も再起動しません。BMCで電源状態、次にネットワーク、次にエクスポーターのサービスを確認してください。</translation>
    </message>
    <message>
        <source>The GPU exporter repeats old readings</source>
        <translation>GPUエクスポーターが古い値を繰り返しています</translation>
    </message>
    <message>
        <source>It has probably lost its host engine. Restart nv-hostengine and then dcgm-exporter; jobs are not affected.</source>
        <translation>ホストエンジンとの接続が切れたと思われます。nv-hostengine、次にdcgm-exporterを再起動してください。ジョブへの影響はありません。</translation>
    </message>
    <message>
        <source>A leak sensor has stopped reporting</source>
        <translation>漏液センサーの報告が停止</translation>
    </message>
    <message>
        <source>A leak there would go unreported. Have somebody look at the place, and check the sensor&apos;s cable.</source>
        <translation>その場所の漏れは報告されません。現場を確認させ、センサーのケーブルを点検してください。</translation>
    </message>
    <message>
        <source>A source of signals is down</source>
        <translation>シグナルの取得元が停止</translation>
    </message>
    <message>
        <source>Faults that only it would report go unnoticed meanwhile. Check the server, and its address in the settings.</source>
        <translation>その間、この取得元だけが報告する障害は検知されません。サーバーと、設定のアドレスを確認してください。</translation>
    </message>
    <message>
        <source>A node&apos;s clock is off</source>
        <translation>ノードの時計がずれています</translation>
    </message>
    <message>
        <source>Its signals are corrected for this, but its own logs and certificates are not. Check its time service.</source>
        <translation>シグナルは補正されますが、ノード自身のログと証明書は補正されません。時刻サービスを確認してください。</translation>
    </message>
    <message>
        <source>It is not in repair, or its repair has an incident.</source>
        <translation>修理中でないか、その修理にはインシデントがあります。</translation>
    </message>
    <message>
        <source>Assign an incident with &quot;fleetctl incident assign&quot;.</source>
        <translation>インシデントは「fleetctl incident assign」で割り当ててください。</translation>
    </message>
    <message>
        <source>Assign a repair that has no incident</source>
        <translation>インシデントのない修理を割り当てる</translation>
    </message>
    <message>
        <source>The new NVL72 rack is at the dock: receive it under Floor, and apply its plan under Site.</source>
        <translation>新しいNVL72ラックが搬入口にあります。現場で受け入れ、サイトでプランを適用してください。</translation>
    </message>
    <message>
        <source>%1 needs %2, which is not set up.</source>
        <translation>%1には%2が必要ですが、未設定です。</translation>
    </message>
    <message>
        <source>%1 failed: %2.</source>
        <translation>%1が失敗しました: %2。</translation>
    </message>
    <message>
        <source>A security advisory</source>
        <translation>セキュリティ勧告</translation>
    </message>
    <message>
        <source>Sites, their deployment plans and their circuit breakers</source>
        <translation>サイトとその構築プラン、ブレーカー</translation>
    </message>
    <message>
        <source>That is not the id of a campaign.</source>
        <translation>キャンペーンのIDではありません。</translation>
    </message>
    <message>
        <source>&quot;fleetctl firmware campaigns&quot; lists them.</source>
        <translation>&quot;fleetctl firmware campaigns&quot; で一覧できます。</translation>
    </message>
    <message>
        <source>Such as 2027-03-01 02:00/4h, or now/4h</source>
        <translation>例: 2027-03-01 02:00/4h、now/4h</translation>
    </message>
    <message>
        <source>Names with commas between; * stands for any characters</source>
        <translation>名前をカンマ区切りで。* は任意の文字</translation>
    </message>
    <message>
        <source>Versions against their baselines, and rolling updates</source>
        <translation>ベースラインとの比較とローリング更新</translation>
    </message>
    <message>
        <source>Show how many of each model are behind</source>
        <translation>モデルごとの未更新台数を表示</translation>
    </message>
    <message>
        <source>A row a server</source>
        <translation>サーバーごとに1行</translation>
    </message>
    <message>
        <source>Show a campaign&apos;s canary and waves, and who is left out</source>
        <translation>カナリア、ウェーブ、対象外を表示</translation>
    </message>
    <message>
        <source>Start a campaign</source>
        <translation>キャンペーンを開始</translation>
    </message>
    <message>
        <source>List the campaigns</source>
        <translation>キャンペーンを一覧表示</translation>
    </message>
    <message>
        <source>Show a campaign, node by node</source>
        <translation>キャンペーンをノードごとに表示</translation>
    </message>
    <message>
        <source>Stop the campaign</source>
        <translation>キャンペーンを停止</translation>
    </message>
    <message>
        <source>No system in the settings manages it.</source>
        <translation>設定内のどのシステムも管理していません。</translation>
    </message>
    <message>
        <source>Give wildcards on their names or models as its &quot;match&quot;.</source>
        <translation>&quot;match&quot; に名前かモデルのワイルドカードを指定してください。</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>ダイジェスト</translation>
    </message>
    <message>
        <source>Switches, cables and VLANs, as they were last read</source>
        <translation>最後に読み取ったスイッチ、ケーブル、VLAN</translation>
    </message>
    <message>
        <source>List the switches, and how far each is from its plan</source>
        <translation>スイッチとプランとの差を一覧表示</translation>
    </message>
    <message>
        <source>Show what a switch lacks of its plan</source>
        <translation>スイッチに不足している設定を表示</translation>
    </message>
    <message>
        <source>Make those changes under a rollback timer, and read them back</source>
        <translation>ロールバックタイマー付きで変更し、読み戻す</translation>
    </message>
    <message>
        <source>Only if the changes are still those that &quot;network diff&quot; showed</source>
        <translation>変更が &quot;network diff&quot; の表示と同じ場合のみ</translation>
    </message>
    <message>
        <source>Print a switch&apos;s planned routing as frr.conf</source>
        <translation>予定のルーティングをfrr.confとして出力</translation>
    </message>
    <message>
        <source>List the cables that end in the wrong place; the status is 1 if there are any</source>
        <translation>誤配線を一覧表示。あれば終了状態は1</translation>
    </message>
    <message>
        <source>Every cable</source>
        <translation>すべてのケーブル</translation>
    </message>
    <message>
        <source>List where each server belongs, and where its ports are</source>
        <translation>各サーバーの所属先とポートの現状を一覧表示</translation>
    </message>
    <message>
        <source>No such system is set up.</source>
        <translation>そのシステムは設定されていません。</translation>
    </message>
    <message>
        <source>Hand them over to this tenant at the end</source>
        <translation>最後にこのテナントへ引き渡す</translation>
    </message>
    <message>
        <source>Show what applying the plan would do</source>
        <translation>プランを適用した場合の動作を表示</translation>
    </message>
    <message>
        <source>Apply the plan</source>
        <translation>プランを適用</translation>
    </message>
    <message>
        <source>Show each rack&apos;s exit checks; the status is 1 until all have passed</source>
        <translation>ラックごとの完了条件を表示。全合格まで終了状態は1</translation>
    </message>
    <message>
        <source>Stop the plan</source>
        <translation>プランを停止</translation>
    </message>
    <message>
        <source>Kea, switches, OpenStack, NetBox and secret stores</source>
        <translation>Kea、スイッチ、OpenStack、NetBox、シークレットストア</translation>
    </message>
    <message>
        <source>List them, and whether each answers</source>
        <translation>一覧と応答状況を表示</translation>
    </message>
    <message>
        <source>Sync systems</source>
        <translation>システムを同期</translation>
    </message>
    <message>
        <source>Names or kinds; with none, all</source>
        <translation>名前または種類。省略時はすべて</translation>
    </message>
    <message>
        <source>Find BMCs by their leases, and reserve their addresses</source>
        <translation>リースからBMCを見つけ、アドレスを予約</translation>
    </message>
    <message>
        <source>List the BMCs that are awaited, found, or in no plan</source>
        <translation>待機中、検出済み、計画外のBMCを一覧表示</translation>
    </message>
    <message>
        <source>Read Kea&apos;s leases and write its reservations now</source>
        <translation>Keaのリースを読み、予約を今すぐ書き込む</translation>
    </message>
    <message>
        <source>Sweep for BMCs</source>
        <translation>BMCを探索</translation>
    </message>
    <message>
        <source>Such as 10.0.8.0/24 or 10.0.8.10-10.0.8.90</source>
        <translation>例: 10.0.8.0/24、10.0.8.10-10.0.8.90</translation>
    </message>
    <message>
        <source>Keep the inventory and NetBox in step</source>
        <translation>インベントリとNetBoxを同期</translation>
    </message>
    <message>
        <source>Pull and push now</source>
        <translation>今すぐ取得して送信</translation>
    </message>
    <message>
        <source>List the fields that were changed on the side that does not own them</source>
        <translation>所有していない側で変更された項目を一覧表示</translation>
    </message>
    <message>
        <source>VLANs, VRFs and feeds</source>
        <translation>VLAN、VRF、給電</translation>
    </message>
    <message>
        <source>Add switches to configure, DHCP, UFM, NetBox and firmware images</source>
        <translation>設定可能なスイッチ、DHCP、UFM、NetBox、ファームウェアイメージを追加</translation>
    </message>
    <message>
        <source>The program %1 cannot be started: %2.</source>
        <translation>プログラム%1を起動できません: %2。</translation>
    </message>
    <message>
        <source>Install it where the engine runs.</source>
        <translation>エンジンが動くマシンにインストールしてください。</translation>
    </message>
    <message>
        <source>%1 answered %2 to %3 %4: %5.</source>
        <translation>%1は%3 %4に%2と応答しました: %5。</translation>
    </message>
    <message>
        <source>Check its user and its secret.</source>
        <translation>ユーザーとシークレットを確認してください。</translation>
    </message>
    <message>
        <source>IPMI has no standard way to do this: %1.</source>
        <translation>IPMIには標準の方法がありません: %1。</translation>
    </message>
    <message>
        <source>It was told to switch off, and may not have been switched on again.</source>
        <translation>電源オフを指示しましたが、再投入されていない可能性があります。</translation>
    </message>
    <message>
        <source>%1 is not reserved for %2: Kea has another reservation for one of them.</source>
        <translation>%1は%2に予約されていません。Keaに別の予約があります。</translation>
    </message>
    <message>
        <source>Load the hook libdhcp_lease_cmds.so.</source>
        <translation>フックlibdhcp_lease_cmds.soを読み込んでください。</translation>
    </message>
    <message>
        <source>Somebody else is changing its configuration.</source>
        <translation>他の誰かが設定を変更中です。</translation>
    </message>
    <message>
        <source>%1 has more than %2 pages.</source>
        <translation>%1は%2ページを超えています。</translation>
    </message>
    <message>
        <source>NetBox %1. Sites: %2.</source>
        <translation>NetBox %1。サイト: %2。</translation>
    </message>
    <message>
        <source>Its node &quot;%1&quot; has another BMC than ours of that name.</source>
        <translation>ノード &quot;%1&quot; のBMCが、同名のこちらのものと異なります。</translation>
    </message>
    <message>
        <source>Look at the node in Ironic, then retry.</source>
        <translation>Ironicでノードを確認してから再試行してください。</translation>
    </message>
    <message>
        <source>Signed in. Services in its catalogue: %1.</source>
        <translation>サインインしました。カタログのサービス: %1。</translation>
    </message>
    <message>
        <source>It does not say where its instances run.</source>
        <translation>インスタンスの稼働場所が返されません。</translation>
    </message>
    <message>
        <source>Give our user the admin role.</source>
        <translation>このユーザーにadminロールを付与してください。</translation>
    </message>
    <message>
        <source>The image is larger than this BMC takes.</source>
        <translation>イメージがこのBMCの上限を超えています。</translation>
    </message>
    <message>
        <source>Get the image again from its maker.</source>
        <translation>メーカーからイメージを再取得してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range of at most %2 addresses.</source>
        <translation>&quot;%1&quot; は%2アドレス以内の範囲ではありません。</translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation>%1のように書いてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names %2 entries there.</source>
        <translation>&quot;%1&quot; に該当する項目が%2件あります。</translation>
    </message>
    <message>
        <source>1Password Connect. Vaults: %1.</source>
        <translation>1Password Connect。保管庫: %1。</translation>
    </message>
    <message>
        <source>Passwords are copied only to a Connect server.</source>
        <translation>パスワードのコピー先はConnectサーバーのみです。</translation>
    </message>
    <message>
        <source>Give its url, or no path.</source>
        <translation>urlを指定するか、pathを外してください。</translation>
    </message>
    <message>
        <source>Check the policy of its role.</source>
        <translation>ロールのポリシーを確認してください。</translation>
    </message>
    <message>
        <source>A change awaits its confirmation or its rollback.</source>
        <translation>変更が確定またはロールバックを待っています。</translation>
    </message>
    <message>
        <source>Correct the inventory&apos;s cables, or make this change by hand.</source>
        <translation>インベントリのケーブルを修正するか、手動で変更してください。</translation>
    </message>
    <message>
        <source>The partitions of %1 do not yet read back as wanted.</source>
        <translation>%1のパーティションがまだ指定どおりになっていません。</translation>
    </message>
    <message>
        <source>Its links passed validation. %1</source>
        <translation>リンクは検証に合格しました。%1</translation>
    </message>
    <message>
        <source>Configure switch</source>
        <translation>スイッチを設定</translation>
    </message>
    <message>
        <source>Move to its VLAN</source>
        <translation>所定のVLANへ移動</translation>
    </message>
    <message>
        <source>Provision</source>
        <translation>プロビジョニング</translation>
    </message>
    <message>
        <source>Update firmware</source>
        <translation>ファームウェアを更新</translation>
    </message>
    <message>
        <source>Let each field&apos;s owner win</source>
        <translation>所有側の値を採用</translation>
    </message>
    <message>
        <source>Name one of the images in the settings.</source>
        <translation>設定にあるイメージを指定してください。</translation>
    </message>
    <message>
        <source>%1 It goes on by itself.</source>
        <translation>%1 自動的に再開します。</translation>
    </message>
    <message>
        <source>Wave %1 of the campaign that %2 started.</source>
        <translation>%2が開始したキャンペーンのウェーブ%1。</translation>
    </message>
    <message>
        <source>Wave %1 of %2.</source>
        <translation>ウェーブ%1/%2。</translation>
    </message>
    <message>
        <source>Updated and tested: %1 of %2.</source>
        <translation>更新・テスト済み: %1/%2。</translation>
    </message>
    <message>
        <source>The canary was not updated. %1</source>
        <translation>カナリアは更新されませんでした。%1</translation>
    </message>
    <message>
        <source>Halted</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>未開始</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>対象外</translation>
    </message>
    <message>
        <source>No rack at %1 fits &quot;%2&quot;.</source>
        <translation>%1に &quot;%2&quot; に一致するラックはありません。</translation>
    </message>
    <message>
        <source>Give their names with commas between; * stands for any characters.</source>
        <translation>名前をカンマ区切りで指定してください。* は任意の文字です。</translation>
    </message>
    <message>
        <source>There is no image &quot;%1&quot;.</source>
        <translation>イメージ &quot;%1&quot; はありません。</translation>
    </message>
    <message>
        <source>No node there can be given this image.</source>
        <translation>このイメージを適用できるノードはありません。</translation>
    </message>
    <message>
        <source>Its nodes are no longer those of the dry run.</source>
        <translation>対象ノードがドライランの時と異なります。</translation>
    </message>
    <message>
        <source>No such campaign is running.</source>
        <translation>そのキャンペーンは実行されていません。</translation>
    </message>
    <message>
        <source>The image is not for its model.</source>
        <translation>このモデル用のイメージではありません。</translation>
    </message>
    <message>
        <source>IPMI cannot be given an image.</source>
        <translation>IPMIではイメージを渡せません。</translation>
    </message>
    <message>
        <source>It already has %1.</source>
        <translation>すでに%1です。</translation>
    </message>
    <message>
        <source>%1 behind %2</source>
        <translation>%1台が%2未満</translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation>基準なし</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1台不明</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1から%2</translation>
    </message>
    <message>
        <source>Notices to tenants</source>
        <translation>テナントへの通知</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>No tenant&apos;s node is in it.</source>
        <translation>テナントのノードは含まれません。</translation>
    </message>
    <message>
        <source>Each gets a maintenance window through Radar. Its nodes are updated only if it approves, or a lead does.</source>
        <translation>各テナントにRadarでメンテナンス枠を通知します。テナントかリードが承認した場合のみ更新します。</translation>
    </message>
    <message>
        <source>From %1: these are drained, updated and tested: %2.</source>
        <translation>%1: 次のノードをドレイン、更新、テストします: %2。</translation>
    </message>
    <message>
        <source>No server has been read yet.</source>
        <translation>まだサーバーを読み取っていません。</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>キャンペーン</translation>
    </message>
    <message>
        <source>No campaign has been started.</source>
        <translation>開始されたキャンペーンはありません。</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>ウェーブ</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>ウェーブ</translation>
    </message>
    <message>
        <source>Canary</source>
        <translation>カナリア</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>ありません。</translation>
    </message>
    <message>
        <source>Firmware campaign</source>
        <translation>ファームウェアキャンペーン</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>ドライラン</translation>
    </message>
    <message>
        <source>no cable</source>
        <translation>ケーブルなし</translation>
    </message>
    <message>
        <source>Miscabled: %1 should lead to %2, and leads to %3.</source>
        <translation>誤配線: %1は%2に接続すべきですが、%3に接続されています。</translation>
    </message>
    <message>
        <source>Miscabled</source>
        <translation>誤配線</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Switch</source>
        <comment>network</comment>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>No system in the settings manages a switch.</source>
        <translation>スイッチを管理するシステムが設定されていません。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定項目</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>It is as planned.</source>
        <translation>プランどおりです。</translation>
    </message>
    <message>
        <source>It has not been read yet.</source>
        <translation>まだ読み取っていません。</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>予定</translation>
    </message>
    <message>
        <source>No switch has been read yet.</source>
        <translation>まだスイッチを読み取っていません。</translation>
    </message>
    <message>
        <source>No cable was heard in a wrong place.</source>
        <translation>誤配線は検出されていません。</translation>
    </message>
    <message>
        <source>VLANs</source>
        <translation>VLAN</translation>
    </message>
    <message>
        <source>Belongs in</source>
        <translation>所属先</translation>
    </message>
    <message>
        <source>Its ports are in</source>
        <translation>ポートの現状</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>移動日時</translation>
    </message>
    <message>
        <source>No server is cabled to a switch that we manage.</source>
        <translation>管理対象のスイッチに接続されたサーバーはありません。</translation>
    </message>
    <message>
        <source>Left as found</source>
        <translation>現状のまま</translation>
    </message>
    <message>
        <source>Access VLAN</source>
        <translation>アクセスVLAN</translation>
    </message>
    <message>
        <source>Link enabled</source>
        <translation>リンク有効</translation>
    </message>
    <message>
        <source>In VRF</source>
        <translation>所属VRF</translation>
    </message>
    <message>
        <source>Router id</source>
        <translation>ルーターID</translation>
    </message>
    <message>
        <source>BGP network</source>
        <translation>BGPネットワーク</translation>
    </message>
    <message>
        <source>BGP peer</source>
        <translation>BGPピア</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a switch&apos;s port.</source>
        <translation>&quot;%1&quot; はスイッチのポート名ではありません。</translation>
    </message>
    <message>
        <source>it has the address by which we reach the switch</source>
        <translation>スイッチへの接続に使うアドレスを持っています</translation>
    </message>
    <message>
        <source>it is in the management VLAN</source>
        <translation>管理VLANに属しています</translation>
    </message>
    <message>
        <source>it is a trunk or in a bond, which may carry management</source>
        <translation>管理通信を運ぶ可能性のあるトランクかボンドです</translation>
    </message>
    <message>
        <source>it is a protected port</source>
        <translation>保護されたポートです</translation>
    </message>
    <message>
        <source>Changing %1 of %2 could cut our own management path: %3.</source>
        <translation>%2の%1を変更すると管理経路が切れるおそれがあります: %3。</translation>
    </message>
    <message>
        <source>No system in the settings manages %1 as a switch.</source>
        <translation>%1をスイッチとして管理するシステムが設定されていません。</translation>
    </message>
    <message>
        <source>Add one under Settings whose &quot;match&quot; fits its name or model.</source>
        <translation>&quot;match&quot; が名前かモデルに一致するものを設定で追加してください。</translation>
    </message>
    <message>
        <source>%1 did not apply &quot;%2&quot;: wanted %3, found %4.</source>
        <translation>%1に &quot;%2&quot; が反映されていません: 指定%3、実際%4。</translation>
    </message>
    <message>
        <source>The change was not confirmed, so the switch undoes it within %1.</source>
        <translation>変更は確定していないため、スイッチが%1以内に元に戻します。</translation>
    </message>
    <message>
        <source>Its configuration, neighbours or sessions read differently.</source>
        <translation>設定、ネイバー、またはセッションに変化があります。</translation>
    </message>
    <message>
        <source>No switch in the inventory fits %1.</source>
        <translation>%1に該当するスイッチがインベントリにありません。</translation>
    </message>
    <message>
        <source>%1 cannot keep its own secret.</source>
        <translation>%1は自身のシークレットを保管できません。</translation>
    </message>
    <message>
        <source>The segment &quot;%1&quot; has a tenant and another use, or neither.</source>
        <translation>セグメント &quot;%1&quot; にテナントと別の用途の両方があるか、どちらもありません。</translation>
    </message>
    <message>
        <source>Name the tenant of a customer&apos;s segment, and of no other.</source>
        <translation>テナントは顧客用セグメントにのみ指定してください。</translation>
    </message>
    <message>
        <source>The segments &quot;%1&quot; and &quot;%2&quot; share a VLAN or a partition.</source>
        <translation>セグメント &quot;%1&quot; と &quot;%2&quot; がVLANかパーティションを共有しています。</translation>
    </message>
    <message>
        <source>Give each tenant, and the quarantine, its own.</source>
        <translation>各テナントと隔離に専用のものを割り当ててください。</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; is incomplete.</source>
        <translation>イメージ &quot;%1&quot; の設定が不完全です。</translation>
    </message>
    <message>
        <source>Give its models, and a file or a url. A driver needs a url and a command.</source>
        <translation>modelsと、fileかurlを指定してください。ドライバーにはurlとcommandが必要です。</translation>
    </message>
    <message>
        <source>Prometheus targets</source>
        <translation>Prometheusターゲット</translation>
    </message>
    <message>
        <source>Provisioning</source>
        <translation>プロビジョニング</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Management</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>HTTP boot</source>
        <translation>HTTPブート</translation>
    </message>
    <message>
        <source>Virtual media</source>
        <translation>仮想メディア</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>ドライバー</translation>
    </message>
    <message>
        <source>Ironic has it as ready.</source>
        <translation>Ironicでは準備完了です。</translation>
    </message>
    <message>
        <source>Ironic has it as not ready.</source>
        <translation>Ironicでは準備未完了です。</translation>
    </message>
    <message>
        <source>Placement has its readiness trait.</source>
        <translation>Placementに準備完了トレイトがあります。</translation>
    </message>
    <message>
        <source>Placement lacks its readiness trait.</source>
        <translation>Placementに準備完了トレイトがありません。</translation>
    </message>
    <message>
        <source>Switches read: %1 of %2.</source>
        <translation>読み取ったスイッチ: %1/%2。</translation>
    </message>
    <message>
        <source>Links: %1.</source>
        <translation>リンク: %1。</translation>
    </message>
    <message>
        <source>Nodes brought up to date: %1.</source>
        <translation>更新したノード: %1。</translation>
    </message>
    <message>
        <source>Its BMC password was copied to %1.</source>
        <translation>BMCパスワードを%1にコピーしました。</translation>
    </message>
    <message>
        <source>Passwords copied: %1.</source>
        <translation>コピーしたパスワード: %1。</translation>
    </message>
    <message>
        <source>Targets: %1.</source>
        <translation>ターゲット: %1。</translation>
    </message>
    <message>
        <source>Changes to make: %1.</source>
        <translation>未適用の変更: %1。</translation>
    </message>
    <message>
        <source>Its BGP session with %1 is down.</source>
        <translation>%1とのBGPセッションがダウンしています。</translation>
    </message>
    <message>
        <source>The inventory gives no model.</source>
        <translation>インベントリにモデルがありません。</translation>
    </message>
    <message>
        <source>The inventory gives no BMC address, BMC MAC or serial to know it by.</source>
        <translation>インベントリにBMCアドレス、BMCのMAC、シリアルのいずれもありません。</translation>
    </message>
    <message>
        <source>The inventory has no cable from it to a switch that we manage.</source>
        <translation>管理対象スイッチへのケーブルがインベントリにありません。</translation>
    </message>
    <message>
        <source>Its BMC has not asked for an address.</source>
        <translation>BMCがまだアドレスを要求していません。</translation>
    </message>
    <message>
        <source>It is running, and has not been adopted.</source>
        <translation>稼働中ですが、取り込まれていません。</translation>
    </message>
    <message>
        <source>It has not been enrolled.</source>
        <translation>未登録です。</translation>
    </message>
    <message>
        <source>It is ready to be handed over.</source>
        <translation>引き渡しの準備ができています。</translation>
    </message>
    <message>
        <source>The plan that %1 applied</source>
        <translation>%1が適用したプラン</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>インベントリ</translation>
    </message>
    <message>
        <source>Out-of-band</source>
        <translation>帯域外</translation>
    </message>
    <message>
        <source>Enrolment</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>ファブリック</translation>
    </message>
    <message>
        <source>A plan that hands over must name its racks.</source>
        <translation>引き渡しを含むプランにはラックの指定が必要です。</translation>
    </message>
    <message>
        <source>Nothing had to be changed.</source>
        <translation>変更は不要でした。</translation>
    </message>
    <message>
        <source>Racks: %1.</source>
        <translation>ラック: %1。</translation>
    </message>
    <message>
        <source>%1 has passed every stage.</source>
        <translation>%1は全段階を完了しました。</translation>
    </message>
    <message>
        <source>Seen: %1. BMCs that we know: %2. New strangers: %3.</source>
        <translation>検出: %1。既知のBMC: %2。新たな不明機器: %3。</translation>
    </message>
    <message>
        <source>It has turned out to be %1.</source>
        <translation>%1であることが判明しました。</translation>
    </message>
    <message>
        <source>Its BMC was found at %1.</source>
        <translation>BMCを%1で検出しました。</translation>
    </message>
    <message>
        <source>Its system was found at %1.</source>
        <translation>システムを%1で検出しました。</translation>
    </message>
    <message>
        <source>Strangers are not listed, since it serves no one site. Give it a site.</source>
        <translation>サイトが1つに定まらないため不明機器は表示しません。サイトを指定してください。</translation>
    </message>
    <message>
        <source>No more than %1 strangers are listed.</source>
        <translation>不明機器の表示は%1件までです。</translation>
    </message>
    <message>
        <source>Found at %1, and in no plan.</source>
        <translation>%1で検出。どの計画にもありません。</translation>
    </message>
    <message>
        <source>Read its BMC, which settles that.</source>
        <translation>BMCを読み取ると解決します。</translation>
    </message>
    <message>
        <source>%1: new %2, pulled %3, pushed %4, drifting %5.</source>
        <translation>%1: 新規%2、取得%3、送信%4、差異%5。</translation>
    </message>
    <message>
        <source>NetBox did not take the change to its device %1.</source>
        <translation>NetBoxはデバイス%1の変更を受け付けませんでした。</translation>
    </message>
    <message>
        <source>Brought into step with NetBox.</source>
        <translation>NetBoxと同期しました。</translation>
    </message>
    <message>
        <source>Fields that have drifted: %1.</source>
        <translation>差異のある項目: %1。</translation>
    </message>
    <message>
        <source>None of its fields has drifted.</source>
        <translation>差異のある項目はありません。</translation>
    </message>
    <message>
        <source>Not applied</source>
        <translation>未適用</translation>
    </message>
    <message>
        <source>No rack is in the inventory yet.</source>
        <translation>インベントリにまだラックがありません。</translation>
    </message>
    <message>
        <source>In no plan</source>
        <translation>計画外</translation>
    </message>
    <message>
        <source>Not seen yet</source>
        <translation>未検出</translation>
    </message>
    <message>
        <source>Not asked yet</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>Not answering</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>Answering</source>
        <translation>応答あり</translation>
    </message>
    <message>
        <source>Nodes: %1. Ready: %2.</source>
        <translation>ノード: %1。準備完了: %2。</translation>
    </message>
    <message>
        <source>It has the trait of %1 of %2 ready nodes.</source>
        <translation>準備完了の%2ノード中%1ノードのトレイトがあります。</translation>
    </message>
    <message>
        <source>Asked for at once</source>
        <translation>直ちに要求</translation>
    </message>
    <message>
        <source>Deployment plan</source>
        <translation>構築プラン</translation>
    </message>
    <message>
        <source>Switches to configure</source>
        <translation>設定するスイッチ</translation>
    </message>
    <message>
        <source>To hand over</source>
        <translation>引き渡し予定</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>Where, or what it calls itself</source>
        <translation>場所または自称名</translation>
    </message>
    <message>
        <source>No BMC awaits an address, and no stranger has been seen.</source>
        <translation>アドレス待ちのBMCも不明機器もありません。</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>No other system is set up. Add one under Settings.</source>
        <translation>他のシステムは未設定です。設定で追加してください。</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>差異</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>こちら</translation>
    </message>
    <message>
        <source>NetBox agrees with us, or is not set up.</source>
        <translation>NetBoxと一致しているか、未設定です。</translation>
    </message>
    <message>
        <source>VLAN id or watts</source>
        <translation>VLAN IDまたはワット</translation>
    </message>
    <message>
        <source>Tenant or rack</source>
        <translation>テナントまたはラック</translation>
    </message>
    <message>
        <source>Power feed</source>
        <translation>給電</translation>
    </message>
    <message>
        <source>Only our own nodes are provisioned.</source>
        <translation>プロビジョニングできるのは自社管理のノードのみです。</translation>
    </message>
    <message>
        <source>Its profile names no image.</source>
        <translation>プロファイルにイメージがありません。</translation>
    </message>
    <message>
        <source>Its site has no Ironic.</source>
        <translation>このサイトにIronicはありません。</translation>
    </message>
    <message>
        <source>No VLAN is set for &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; のVLANが未設定です。</translation>
    </message>
    <message>
        <source>Add a segment under Settings, and retry.</source>
        <translation>設定でセグメントを追加して再試行してください。</translation>
    </message>
    <message>
        <source>Import its cables, and retry.</source>
        <translation>ケーブルをインポートして再試行してください。</translation>
    </message>
    <message>
        <source>It would update %1 nodes.</source>
        <translation>%1ノードを更新します。</translation>
    </message>
    <message>
        <source>It answers IPMI, which has no certificate.</source>
        <translation>IPMIで応答します。証明書はありません。</translation>
    </message>
    <message>
        <source>The image &quot;%1&quot; has been changed or removed in the settings.</source>
        <translation>イメージ &quot;%1&quot; は設定で変更または削除されました。</translation>
    </message>
    <message>
        <source>This BMC fetches its images, and &quot;%1&quot; has no url.</source>
        <translation>このBMCはイメージを自分で取得しますが、&quot;%1&quot; にurlがありません。</translation>
    </message>
    <message>
        <source>Give it one, and retry.</source>
        <translation>指定して再試行してください。</translation>
    </message>
    <message>
        <source>%1 has the SHA-256 %2, which is not the one in the settings. Nothing was sent.</source>
        <translation>%1のSHA-256は%2で、設定と異なります。何も送信していません。</translation>
    </message>
    <message>
        <source>About to send the image.</source>
        <translation>イメージを送信します。</translation>
    </message>
    <message>
        <source>The update failed. %1</source>
        <translation>更新に失敗しました。%1</translation>
    </message>
    <message>
        <source>Writing the image.</source>
        <translation>イメージを書き込み中です。</translation>
    </message>
    <message>
        <source>The BMC has finished with the image.</source>
        <translation>BMCがイメージの処理を終えました。</translation>
    </message>
    <message>
        <source>It is not known whether the image was written.</source>
        <translation>イメージが書き込まれたかは不明です。</translation>
    </message>
    <message>
        <source>Another update is running on the BMC.</source>
        <translation>BMCで別の更新が実行中です。</translation>
    </message>
    <message>
        <source>SHA-256 %1, as stated.</source>
        <translation>SHA-256 %1、指定どおりです。</translation>
    </message>
    <message>
        <source>It restarts by itself.</source>
        <translation>自動的に再起動します。</translation>
    </message>
    <message>
        <source>The update did not take: wanted %1, found %2.</source>
        <translation>更新が反映されていません: 指定%1、実際%2。</translation>
    </message>
    <message>
        <source>IPMI lists no parts, so only its validation compares them.</source>
        <translation>IPMIは部品を列挙しないため、検証時にのみ比較します。</translation>
    </message>
    <message>
        <source>Move the cable, or correct the inventory, and retry.</source>
        <translation>ケーブルを挿し直すかインベントリを修正して、再試行してください。</translation>
    </message>
    <message>
        <source>%1 sees %2 of its %3 InfiniBand ports.</source>
        <translation>%1から見えるInfiniBandポートは%3個中%2個です。</translation>
    </message>
    <message>
        <source>InfiniBand ports: %1</source>
        <translation>InfiniBandポート: %1</translation>
    </message>
    <message>
        <source>Moving it to %1.</source>
        <translation>%1へ移動中です。</translation>
    </message>
    <message>
        <source>Read back in %1: %2.</source>
        <translation>%1で読み戻しました: %2。</translation>
    </message>
    <message>
        <source>It is as planned. Nothing was changed.</source>
        <translation>プランどおりです。変更はありません。</translation>
    </message>
    <message>
        <source>The changes are no longer those that were shown.</source>
        <translation>変更内容が表示時と異なります。</translation>
    </message>
    <message>
        <source>Applied, read back and confirmed. Changes: %1.</source>
        <translation>適用、読み戻し、確定しました。変更: %1。</translation>
    </message>
    <message>
        <source>Cables heard as planned: %1. Silent, and so not checked: %2.</source>
        <translation>計画どおりのケーブル: %1。応答がなく未確認: %2。</translation>
    </message>
    <message>
        <source>It stays in the VLAN that it was found in.</source>
        <translation>検出時のVLANのままにします。</translation>
    </message>
    <message>
        <source>OpenStack has an instance on it: %1.</source>
        <translation>OpenStackのインスタンスがあります: %1。</translation>
    </message>
    <message>
        <source>Delete or move the instance there, and ask again.</source>
        <translation>インスタンスを削除か移動してから、再度要求してください。</translation>
    </message>
    <message>
        <source>Ironic has it as &quot;%1&quot;.</source>
        <translation>Ironicでの状態は &quot;%1&quot; です。</translation>
    </message>
    <message>
        <source>It would have to be undeployed, which erases it.</source>
        <translation>デプロイ解除が必要で、内容が消去されます。</translation>
    </message>
    <message>
        <source>Boot it from the network, or use Ironic.</source>
        <translation>ネットワークブートするか、Ironicを使ってください。</translation>
    </message>
    <message>
        <source>Ironic no longer shows its node, so it may be occupied.</source>
        <translation>Ironicにノードが表示されないため、使用中の可能性があります。</translation>
    </message>
    <message>
        <source>Check that our token has system scope.</source>
        <translation>トークンがシステムスコープか確認してください。</translation>
    </message>
    <message>
        <source>Ironic does not have it.</source>
        <translation>Ironicには登録されていません。</translation>
    </message>
    <message>
        <source>It has no instance, and is in maintenance.</source>
        <translation>インスタンスはなく、メンテナンス中です。</translation>
    </message>
    <message>
        <source>It was started from %1.</source>
        <translation>%1から起動しました。</translation>
    </message>
    <message>
        <source>Apply the changes and read them back</source>
        <translation>変更を適用して読み戻す</translation>
    </message>
    <message>
        <source>Check its cabling</source>
        <translation>配線を確認</translation>
    </message>
    <message>
        <source>Move to the provisioning VLAN</source>
        <translation>プロビジョニングVLANへ移動</translation>
    </message>
    <message>
        <source>Move to the tenant&apos;s VLAN</source>
        <translation>テナントのVLANへ移動</translation>
    </message>
    <message>
        <source>Ask OpenStack for instances</source>
        <translation>OpenStackにインスタンスを照会</translation>
    </message>
    <message>
        <source>Register in Ironic</source>
        <translation>Ironicに登録</translation>
    </message>
    <message>
        <source>Inspect through Ironic</source>
        <translation>Ironicで検査</translation>
    </message>
    <message>
        <source>Clean through Ironic</source>
        <translation>Ironicでクリーニング</translation>
    </message>
    <message>
        <source>Make it available in Ironic</source>
        <translation>Ironicで利用可能にする</translation>
    </message>
    <message>
        <source>Deploy through Ironic</source>
        <translation>Ironicでデプロイ</translation>
    </message>
    <message>
        <source>Set the boot image</source>
        <translation>ブートイメージを設定</translation>
    </message>
    <message>
        <source>Wait for its system</source>
        <translation>システムの起動を待つ</translation>
    </message>
    <message>
        <source>Check the image</source>
        <translation>イメージを確認</translation>
    </message>
    <message>
        <source>Write the image</source>
        <translation>イメージを書き込む</translation>
    </message>
    <message>
        <source>Install the driver</source>
        <translation>ドライバーをインストール</translation>
    </message>
    <message>
        <source>Restart the BMC if needed</source>
        <translation>必要ならBMCを再起動</translation>
    </message>
    <message>
        <source>Read the version back</source>
        <translation>バージョンを読み戻す</translation>
    </message>
    <message>
        <source>Read the driver&apos;s version</source>
        <translation>ドライバーのバージョンを読む</translation>
    </message>
    <message>
        <source>What the switch lacks of its plan is applied under a rollback timer, read back, and only then confirmed. Nothing is removed from it.</source>
        <translation>不足分をロールバックタイマー付きで適用し、読み戻してから確定します。何も削除しません。</translation>
    </message>
    <message>
        <source>Its ports go into the VLAN, and its adapters into the partition, that its lifecycle and custody call for. Its connections are cut.</source>
        <translation>ライフサイクルと管理区分に応じたVLANとパーティションへ移動します。接続は切断されます。</translation>
    </message>
    <message>
        <source>It is rebooted into the image of its profile, by Ironic or else by its BMC. Ironic overwrites its system disk.</source>
        <translation>IronicまたはBMCにより、プロファイルのイメージで再起動します。Ironicはシステムディスクを上書きします。</translation>
    </message>
    <message>
        <source>It is drained, updated, read back and tested. A flash that has begun cannot be cancelled. For many nodes, start a campaign under Site.</source>
        <translation>ドレイン、更新、読み戻し、テストを行います。開始した書き込みは取り消せません。多数の場合はサイトでキャンペーンを開始してください。</translation>
    </message>
    <message>
        <source>At the next sync, each field that differs from NetBox takes the value of the side that owns it.</source>
        <translation>次回の同期で、NetBoxと異なる各項目は所有側の値になります。</translation>
    </message>
    <message>
        <source>With a proxy, hosts are reached through tsh, with its certificates.</source>
        <translation>プロキシを指定すると、tshとその証明書でホストに接続します。</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>プロキシ</translation>
    </message>
    <message>
        <source>Identity file</source>
        <translation>IDファイル</translation>
    </message>
    <message>
        <source>With none, your own tsh login</source>
        <translation>省略時は自分のtsh login</translation>
    </message>
    <message>
        <source>The newest image for a model is what its servers are compared with.</source>
        <translation>サーバーはそのモデルの最新イメージと比較されます。</translation>
    </message>
    <message>
        <source>As it will read back</source>
        <translation>読み戻される表記で</translation>
    </message>
    <message>
        <source>Tested with plan</source>
        <translation>テストプラン</translation>
    </message>
    <message>
        <source>Timeout</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>It is checked against its hash before each use.</source>
        <translation>使用のたびにハッシュを照合します。</translation>
    </message>
    <message>
        <source>For a driver, or a BMC that fetches it</source>
        <translation>ドライバーや自分で取得するBMC用</translation>
    </message>
    <message>
        <source>Redfish targets</source>
        <translation>Redfishターゲット</translation>
    </message>
    <message>
        <source>Only if the BMC must be told</source>
        <translation>BMCに指定が必要な場合のみ</translation>
    </message>
    <message>
        <source>Driver&apos;s installer</source>
        <translation>インストールコマンド</translation>
    </message>
    <message>
        <source>No firmware or driver image yet.</source>
        <translation>ファームウェアやドライバーのイメージはまだありません。</translation>
    </message>
    <message>
        <source>Each switch&apos;s number is added to the first ASN and loopback.</source>
        <translation>各スイッチの番号を先頭のASNとループバックに加算します。</translation>
    </message>
    <message>
        <source>First ASN</source>
        <translation>先頭のASN</translation>
    </message>
    <message>
        <source>First loopback</source>
        <translation>先頭のループバック</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>安全策</translation>
    </message>
    <message>
        <source>A change that is not confirmed in time is undone by the switch itself.</source>
        <translation>時間内に確定されない変更はスイッチが自動で戻します。</translation>
    </message>
    <message>
        <source>Rollback timer</source>
        <translation>ロールバックタイマー</translation>
    </message>
    <message>
        <source>Never change</source>
        <translation>変更禁止</translation>
    </message>
    <message>
        <source>Such as leaf1:swp48</source>
        <translation>例: leaf1:swp48</translation>
    </message>
    <message>
        <source>No VLAN yet, so no node is moved.</source>
        <translation>VLANが未設定のため、ノードは移動しません。</translation>
    </message>
    <message>
        <source>No uplink yet.</source>
        <translation>アップリンクはまだありません。</translation>
    </message>
    <message>
        <source>Nodes move between them as their lifecycle and custody change.</source>
        <translation>ライフサイクルと管理区分の変化に応じてノードが移動します。</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>InfiniBand partition</source>
        <translation>InfiniBandパーティション</translation>
    </message>
    <message>
        <source>Uplinks</source>
        <translation>アップリンク</translation>
    </message>
    <message>
        <source>BGP sessions to the WAN.</source>
        <translation>WANへのBGPセッション。</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>ピア</translation>
    </message>
    <message>
        <source>Its ASN</source>
        <translation>ピアのASN</translation>
    </message>
    <message>
        <source>Ironic writes the image to disk. Without Ironic, the BMC boots it as it is.</source>
        <translation>Ironicはイメージをディスクに書き込みます。Ironicがなければ、BMCがそのまま起動します。</translation>
    </message>
    <message>
        <source>Boot by</source>
        <translation>ブート方法</translation>
    </message>
    <message>
        <source>Image for erasing</source>
        <translation>消去用イメージ</translation>
    </message>
    <message>
        <source>Agent&apos;s kernel</source>
        <translation>エージェントのカーネル</translation>
    </message>
    <message>
        <source>Agent&apos;s ramdisk</source>
        <translation>エージェントのRAMディスク</translation>
    </message>
    <message>
        <source>Or its ISO</source>
        <translation>またはISO</translation>
    </message>
    <message>
        <source>Boot loader</source>
        <translation>ブートローダー</translation>
    </message>
    <message>
        <source>Clean steps</source>
        <translation>クリーニング手順</translation>
    </message>
    <message>
        <source>Resource class</source>
        <translation>リソースクラス</translation>
    </message>
    <message>
        <source>Rotate passwords after</source>
        <translation>パスワード更新間隔</translation>
    </message>
    <message>
        <source>0s: never</source>
        <translation>0s: なし</translation>
    </message>
    <message>
        <source>While it does not answer, only the steps that need it wait.</source>
        <translation>応答がない間は、それを必要とする手順だけが待機します。</translation>
    </message>
    <message>
        <source>What it is used for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>No other system is set up. Each is optional.</source>
        <translation>他のシステムは未設定です。いずれも任意です。</translation>
    </message>
    <message>
        <source>Its leases reveal new BMCs, whose addresses are then reserved. &quot;Matches&quot; names the subnets in which an unknown client is listed as a stranger.</source>
        <translation>リースから新しいBMCを検出し、アドレスを予約します。「対象」は不明なクライアントを表示するサブネットです。</translation>
    </message>
    <message>
        <source>Configures and reads the switches whose names or models it matches. In the address, {host} and {name} stand for each switch&apos;s own.</source>
        <translation>名前かモデルが一致するスイッチを設定し、読み取ります。アドレスの{host}と{name}は各スイッチの値になります。</translation>
    </message>
    <message>
        <source>Gives the InfiniBand topology, and moves nodes between partitions.</source>
        <translation>InfiniBandのトポロジーを提供し、ノードのパーティションを移動します。</translation>
    </message>
    <message>
        <source>Registers, inspects, cleans and deploys servers, and mirrors their maintenance and readiness.</source>
        <translation>サーバーの登録、検査、クリーニング、デプロイを行い、メンテナンスと準備状態を反映します。</translation>
    </message>
    <message>
        <source>Is read to check that the readiness trait has arrived.</source>
        <translation>準備完了トレイトの反映を確認するために読み取ります。</translation>
    </message>
    <message>
        <source>Is asked for a node&apos;s instances before anything disruptive.</source>
        <translation>中断を伴う操作の前に、ノードのインスタンスを照会します。</translation>
    </message>
    <message>
        <source>Signs in to the other OpenStack services of its site.</source>
        <translation>同じサイトの他のOpenStackサービスにサインインします。</translation>
    </message>
    <message>
        <source>Owns the layout and the cables. We own status, serials and parts.</source>
        <translation>配置とケーブルを所有します。状態、シリアル、部品はこちらが所有します。</translation>
    </message>
    <message>
        <source>References to secrets are followed into it. With a path, each BMC&apos;s password is copied there.</source>
        <translation>シークレットの参照先です。パスを指定すると各BMCのパスワードをコピーします。</translation>
    </message>
    <message>
        <source>A file that Prometheus reads with file_sd_configs, which lists every node and switch.</source>
        <translation>Prometheusがfile_sd_configsで読む、全ノードとスイッチの一覧ファイルです。</translation>
    </message>
    <message>
        <source>Password or token</source>
        <translation>パスワードまたはトークン</translation>
    </message>
    <message>
        <source>Plain HTTP</source>
        <translation>平文HTTP</translation>
    </message>
    <message>
        <source>Only on this machine</source>
        <translation>このマシン内のみ</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>許可</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>HTTP boot, IPv4</source>
        <translation>HTTPブート、IPv4</translation>
    </message>
    <message>
        <source>HTTP boot, IPv6</source>
        <translation>HTTPブート、IPv6</translation>
    </message>
    <message>
        <source>Port of BMCs</source>
        <translation>BMCのポート</translation>
    </message>
    <message>
        <source>Readiness trait</source>
        <translation>準備完了トレイト</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>KV mount</source>
        <translation>KVマウント</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Each node is drained, updated, read back and tested. The first failure halts the campaign.</source>
        <translation>各ノードをドレイン、更新、読み戻し、テストします。最初の失敗で中断します。</translation>
    </message>
    <message>
        <source>Type the number of nodes: %1</source>
        <translation>ノード数を入力してください: %1</translation>
    </message>
    <message>
        <source>Against the newest image for each model, or else its profile&apos;s baseline.</source>
        <translation>モデルごとの最新イメージ、なければプロファイルの基準と比較します。</translation>
    </message>
    <message>
        <source>You see the canary, the waves and who is left out before anything starts. No flash begins after the window.</source>
        <translation>開始前にカナリア、ウェーブ、対象外を確認できます。時間枠の後に書き込みは始まりません。</translation>
    </message>
    <message>
        <source>Save frr.conf…</source>
        <translation>frr.confを保存…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Read them now</source>
        <translation>今すぐ読み取る</translation>
    </message>
    <message>
        <source>As they were last read.</source>
        <translation>最後に読み取った状態です。</translation>
    </message>
    <message>
        <source>Dashed: as planned. Solid: as found.</source>
        <translation>破線: 計画。実線: 実際。</translation>
    </message>
    <message>
        <source>Each step is asked for as it falls due, and passes the same guards as if you had asked.</source>
        <translation>各手順は必要になった時点で要求され、手動の場合と同じガードを通ります。</translation>
    </message>
    <message>
        <source>The selected racks go through every stage. With no tenant, they stop after burn-in.</source>
        <translation>選択したラックは全段階を進みます。テナントがなければバーンインで終了します。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Hand over to</source>
        <translation>引き渡し先</translation>
    </message>
    <message>
        <source>Each stage counts the devices that pass its exit check.</source>
        <translation>各段階の完了条件を満たしたデバイス数です。</translation>
    </message>
    <message>
        <source>While one does not answer, only the steps that need it wait.</source>
        <translation>応答がない間は、それを必要とする手順だけが待機します。</translation>
    </message>
    <message>
        <source>Drift from NetBox</source>
        <translation>NetBoxとの差異</translation>
    </message>
    <message>
        <source>Each address is asked once for its Redfish service root. No password is sent.</source>
        <translation>各アドレスにRedfishのサービスルートを1回だけ問い合わせます。パスワードは送りません。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Addresses</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>A lease is matched to the plan by its MAC, or else by the serial that its BMC gives.</source>
        <translation>リースはMAC、なければBMCが示すシリアルで計画と照合します。</translation>
    </message>
    <message>
        <source>Read leases now</source>
        <translation>リースを今すぐ読む</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>time</comment>
        <translation>時間枠</translation>
    </message>
    <message>
        <source>It is switched off, so it could not be tested.</source>
        <translation>電源がオフのためテストできません。</translation>
    </message>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 が起動しませんでした: %2</translation>
    </message>
    <message>
        <source>Only its satellite writes to that site&apos;s journal.</source>
        <translation>そのサイトのジャーナルに書き込めるのはサテライトだけです。</translation>
    </message>
    <message>
        <source>hub.yaml names PostgreSQL, and %1 still has a SQLite store.</source>
        <translation>hub.yaml は PostgreSQL を指定していますが、%1 にはまだ SQLite のストアがあります。</translation>
    </message>
    <message>
        <source>Move it with &quot;fleet-hub move-to-postgres&quot;, or take postgres out of hub.yaml.</source>
        <translation>「fleet-hub move-to-postgres」で移行するか、hub.yaml から postgres を削除してください。</translation>
    </message>
    <message>
        <source>The action has no steps.</source>
        <translation>このアクションにはステップがありません。</translation>
    </message>
    <message>
        <source>It has not started, or it only changes records.</source>
        <translation>まだ開始されていないか、記録を変更するだけのアクションです。</translation>
    </message>
    <message>
        <source>Trace %1</source>
        <translation>トレース %1</translation>
    </message>
    <message>
        <source>Show an action&apos;s steps as a waterfall, or with --json as OTLP</source>
        <translation>アクションのステップをウォーターフォールで表示（--json では OTLP）</translation>
    </message>
    <message>
        <source>Only for a satellite that is switched off for good. The hub will run its sites, without their passwords. Their open actions end, and their breakers trip.</source>
        <translation>完全に停止したサテライトにのみ使用してください。ハブがパスワードなしでそのサイトを運用します。未完了のアクションは終了し、ブレーカーが作動します。</translation>
    </message>
    <message>
        <source>List the hub&apos;s programs, and how the systems that it uses are doing</source>
        <translation>ハブのプログラムと、使用中のシステムの状態を一覧表示</translation>
    </message>
    <message>
        <source>Sites that run their own engine</source>
        <translation>独自のエンジンを持つサイト</translation>
    </message>
    <message>
        <source>List them, with what waits in each direction</source>
        <translation>各方向の待機件数とともに一覧表示</translation>
    </message>
    <message>
        <source>Have the hub run the sites of a satellite that is lost</source>
        <translation>失われたサテライトのサイトをハブに運用させる</translation>
    </message>
    <message>
        <source>A second site joins through a satellite, and the NOC cordons one of its nodes.</source>
        <translation>2 つ目のサイトがサテライト経由で参加し、NOC がそのノードを 1 台コードンします。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The node logged nothing in this range.</source>
        <translation>この期間にノードが記録したログはありません。</translation>
    </message>
    <message>
        <source>Show what a node logged around a moment</source>
        <translation>ある時点の前後のノードのログを表示</translation>
    </message>
    <message>
        <source>How far on each side; 15m unless given</source>
        <translation>前後の範囲。省略時は 15m</translation>
    </message>
    <message>
        <source>A satellite&apos;s token opens only its exchange with the hub, and no other token does.</source>
        <translation>サテライトのトークンはハブとの交換専用で、他のトークンではその交換はできません。</translation>
    </message>
    <message>
        <source>The hub that runs the engine does not answer.</source>
        <translation>エンジンを実行しているハブが応答しません。</translation>
    </message>
    <message>
        <source>The satellite %1 does not answer.</source>
        <translation>サテライト %1 が応答しません。</translation>
    </message>
    <message>
        <source>The satellite %1 keeps this on its site.</source>
        <translation>サテライト %1 はこの情報をサイト内に留めています。</translation>
    </message>
    <message>
        <source>Connect to it, or add &quot;%1&quot; to satellite.share in its hub.yaml.</source>
        <translation>サテライトに直接接続するか、その hub.yaml の satellite.share に「%1」を追加してください。</translation>
    </message>
    <message>
        <source>A satellite needs its hub&apos;s address.</source>
        <translation>サテライトにはハブのアドレスが必要です。</translation>
    </message>
    <message>
        <source>Give https://HOST:PORT with --hub, or as satellite.hub in hub.yaml.</source>
        <translation>--hub または hub.yaml の satellite.hub で https://HOST:PORT を指定してください。</translation>
    </message>
    <message>
        <source>Nodes in %1: %2.</source>
        <translation>%1 のノード数: %2。</translation>
    </message>
    <message>
        <source>Only a satellite has a hub.</source>
        <translation>ハブを指定できるのはサテライトだけです。</translation>
    </message>
    <message>
        <source>Add --satellite.</source>
        <translation>--satellite を追加してください。</translation>
    </message>
    <message>
        <source>The satellite&apos;s store is in %1. Make it a token with that name, that site and the role satellite.</source>
        <translation>サテライトのストアは %1 にあります。その名前とサイト、ロール satellite でトークンを作成してください。</translation>
    </message>
    <message>
        <source>Moved. Every row reads back, and the journal&apos;s %1 events are intact. The old files are now moved-*.db.</source>
        <translation>移行しました。全行を読み戻し、ジャーナルの %1 件のイベントは完全です。元のファイルは moved-*.db になりました。</translation>
    </message>
    <message>
        <source>Run this store&apos;s sites for a hub, with the token in FLEET_TOKEN</source>
        <translation>FLEET_TOKEN のトークンを使い、このストアのサイトをハブのために運用</translation>
    </message>
    <message>
        <source>For a satellite: its hub&apos;s address (or FLEET_HUB)</source>
        <translation>サテライト用: ハブのアドレス（または FLEET_HUB）</translation>
    </message>
    <message>
        <source>Carry out steps that Temporal hands out</source>
        <translation>Temporal が割り当てるステップを実行</translation>
    </message>
    <message>
        <source>Make a satellite&apos;s store of one of this hub&apos;s sites</source>
        <translation>このハブのサイトからサテライトのストアを作成</translation>
    </message>
    <message>
        <source>The site&apos;s name</source>
        <translation>サイトの名前</translation>
    </message>
    <message>
        <source>The satellite&apos;s name</source>
        <translation>サテライトの名前</translation>
    </message>
    <message>
        <source>Move the store into the PostgreSQL that hub.yaml names, and verify it</source>
        <translation>ストアを hub.yaml の PostgreSQL に移行して検証</translation>
    </message>
    <message>
        <source>Print the commands that prepare a tenant&apos;s table in Azure Data Explorer</source>
        <translation>Azure Data Explorer にテナントのテーブルを準備するコマンドを出力</translation>
    </message>
    <message>
        <source>%1 has no SQLite store, or its hub.yaml has no postgres.url.</source>
        <translation>%1 に SQLite のストアがないか、hub.yaml に postgres.url がありません。</translation>
    </message>
    <message>
        <source>Stop the hub, give the address of an empty database there, and retry.</source>
        <translation>ハブを停止し、空のデータベースのアドレスを指定してから再試行してください。</translation>
    </message>
    <message>
        <source>Use an empty database. Nothing was changed in the original.</source>
        <translation>空のデータベースを使用してください。元のストアは変更されていません。</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>メッセージ %1</translation>
    </message>
    <message>
        <source>There is no metric %1.</source>
        <translation>メトリクス %1 はありません。</translation>
    </message>
    <message>
        <source>The engine has not taken the signals, which wait in NATS.</source>
        <translation>エンジンがシグナルを受け取っていません。シグナルは NATS で待機しています。</translation>
    </message>
    <message>
        <source>A signal named no node that is watched here.</source>
        <translation>ここで監視していないノードのシグナルがありました。</translation>
    </message>
    <message>
        <source>Taken: %1. Passed over: %2.</source>
        <translation>受信: %1。スキップ: %2。</translation>
    </message>
    <message>
        <source>Steps since the start: %1.</source>
        <translation>起動後のステップ数: %1。</translation>
    </message>
    <message>
        <source>Runs the engine</source>
        <translation>エンジンを実行中</translation>
    </message>
    <message>
        <source>Stands by</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>port %1</source>
        <translation>ポート %1</translation>
    </message>
    <message>
        <source>This hub&apos;s lease on the engine has lapsed, so it stands by.</source>
        <translation>このハブのエンジンのリースが失効したため、待機します。</translation>
    </message>
    <message>
        <source>A worker needs Temporal.</source>
        <translation>ワーカーには Temporal が必要です。</translation>
    </message>
    <message>
        <source>Give temporal.address in hub.yaml.</source>
        <translation>hub.yaml に temporal.address を指定してください。</translation>
    </message>
    <message>
        <source>Sent since the start: %1.</source>
        <translation>起動後の送信数: %1。</translation>
    </message>
    <message>
        <source>A satellite runs the site %1.</source>
        <translation>サイト %1 はサテライトが運用しています。</translation>
    </message>
    <message>
        <source>That site has actions that have not ended.</source>
        <translation>そのサイトには未完了のアクションがあります。</translation>
    </message>
    <message>
        <source>The satellite %1 became its authority.</source>
        <translation>サテライト %1 が管理主体になりました。</translation>
    </message>
    <message>
        <source>The hub took it over from the satellite %1, and may not know all that has been done.</source>
        <translation>ハブがサテライト %1 から引き継ぎました。実行済みの操作をすべて把握しているとは限りません。</translation>
    </message>
    <message>
        <source>It was the satellite&apos;s, and may have been carried out.</source>
        <translation>サテライトのアクションであり、実行済みの可能性があります。</translation>
    </message>
    <message>
        <source>The satellite&apos;s events do not continue the hub&apos;s copy of its journal.</source>
        <translation>サテライトのイベントが、ハブにあるジャーナルの写しに続いていません。</translation>
    </message>
    <message>
        <source>If this lasts, run &quot;fleetctl journal verify&quot; on both.</source>
        <translation>続く場合は、両方で「fleetctl journal verify」を実行してください。</translation>
    </message>
    <message>
        <source>The hub has taken over this satellite&apos;s sites, so its engine is now off.</source>
        <translation>ハブがこのサテライトのサイトを引き継いだため、エンジンを停止しました。</translation>
    </message>
    <message>
        <source>Stop it. Its store still has their passwords.</source>
        <translation>停止してください。ストアにはまだパスワードが残っています。</translation>
    </message>
    <message>
        <source>%1 answered %2: %3</source>
        <translation>%1 の応答は %2 でした: %3</translation>
    </message>
    <message>
        <source>Check the address, tenant and secret under grafana in hub.yaml, and that server&apos;s limits.</source>
        <translation>hub.yaml の grafana のアドレス、tenant、secret と、そのサーバーの制限を確認してください。</translation>
    </message>
    <message>
        <source>Some spans were refused: %1</source>
        <translation>一部のスパンが拒否されました: %1</translation>
    </message>
    <message>
        <source>%1 did not answer the query.</source>
        <translation>%1 がクエリに応答しませんでした。</translation>
    </message>
    <message>
        <source>Another hub has taken over the engine.</source>
        <translation>別のハブがエンジンを引き継ぎました。</translation>
    </message>
    <message>
        <source>Check its entry under kusto in hub.yaml, and that &quot;fleet-hub kusto-schema&quot; has been applied.</source>
        <translation>hub.yaml の kusto の設定と、「fleet-hub kusto-schema」が適用済みかを確認してください。</translation>
    </message>
    <message>
        <source>NATS at %1 cannot be used: %2.</source>
        <translation>%1 の NATS を使用できません: %2。</translation>
    </message>
    <message>
        <source>Check that it runs with JetStream, and nats in hub.yaml. Nothing is lost meanwhile.</source>
        <translation>JetStream 付きで動作しているか、hub.yaml の nats を確認してください。その間に失われるものはありません。</translation>
    </message>
    <message>
        <source>Check that PostgreSQL is running, and postgres.url and postgres.password in hub.yaml.</source>
        <translation>PostgreSQL が動作しているか、hub.yaml の postgres.url と postgres.password を確認してください。</translation>
    </message>
    <message>
        <source>Check that it is the primary, that its user may create tables, and PostgreSQL&apos;s log.</source>
        <translation>プライマリであること、ユーザーがテーブルを作成できること、PostgreSQL のログを確認してください。</translation>
    </message>
    <message>
        <source>%1 already holds a store, or part of one.</source>
        <translation>%1 にはすでにストアまたはその一部があります。</translation>
    </message>
    <message>
        <source>The table %1 does not read back as it was written.</source>
        <translation>テーブル %1 を読み戻した内容が書き込んだ内容と一致しません。</translation>
    </message>
    <message>
        <source>Check the sites that its token names, and both journals.</source>
        <translation>トークンが指定するサイトと、両方のジャーナルを確認してください。</translation>
    </message>
    <message>
        <source>The record &quot;%1&quot; is not the satellite&apos;s to write.</source>
        <translation>サテライトは記録「%1」を書き込めません。</translation>
    </message>
    <message>
        <source>The hub already has a site &quot;%1&quot;, or the token does not name it.</source>
        <translation>ハブにすでにサイト「%1」があるか、トークンがそのサイトを指定していません。</translation>
    </message>
    <message>
        <source>The site&apos;s chain is broken.</source>
        <translation>サイトのチェーンが壊れています。</translation>
    </message>
    <message>
        <source>Run &quot;fleetctl journal verify&quot;.</source>
        <translation>「fleetctl journal verify」を実行してください。</translation>
    </message>
    <message>
        <source>Temporal at %1 cannot be used: %2.</source>
        <translation>%1 の Temporal を使用できません: %2。</translation>
    </message>
    <message>
        <source>Runs wait until it can. Check it, and temporal in hub.yaml.</source>
        <translation>復旧するまで実行は待機します。Temporal と hub.yaml の temporal を確認してください。</translation>
    </message>
    <message>
        <source>The hub&apos;s journal has no such run.</source>
        <translation>ハブのジャーナルにその実行はありません。</translation>
    </message>
    <message>
        <source>The engine has withdrawn this step, or another worker has had it.</source>
        <translation>エンジンがこのステップを取り下げたか、別のワーカーが処理しました。</translation>
    </message>
    <message>
        <source>Nothing was sent: another program may have taken over this work.</source>
        <translation>何も送信していません。別のプログラムがこの作業を引き継いだ可能性があります。</translation>
    </message>
    <message>
        <source>Satellites</source>
        <translation>サテライト</translation>
    </message>
    <message>
        <source>No satellite has joined. Make it a token with the role satellite, and start &quot;fleet-hub --satellite&quot; at its site.</source>
        <translation>参加しているサテライトはありません。ロール satellite のトークンを作成し、サイトで「fleet-hub --satellite」を起動してください。</translation>
    </message>
    <message>
        <source>Last heard</source>
        <translation>最終受信</translation>
    </message>
    <message>
        <source>To receive</source>
        <translation>受信待ち</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>サービス</translation>
    </message>
    <message>
        <source>The hub has not reported yet.</source>
        <translation>ハブからの報告はまだありません。</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>サービス</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>A satellite&apos;s token must name the sites that it runs.</source>
        <translation>サテライトのトークンには、運用するサイトの指定が必要です。</translation>
    </message>
    <message>
        <source>Give each with --site.</source>
        <translation>それぞれを --site で指定してください。</translation>
    </message>
    <message>
        <source>%1 is missing, or is not a plain name.</source>
        <translation>%1 がないか、単純な名前ではありません。</translation>
    </message>
    <message>
        <source>Use letters, digits, hyphens and underscores.</source>
        <translation>英字、数字、ハイフン、アンダースコアを使用してください。</translation>
    </message>
    <message>
        <source>%1 would cross the network unencrypted.</source>
        <translation>%1 が暗号化されずにネットワークを流れます。</translation>
    </message>
    <message>
        <source>Use TLS for that server.</source>
        <translation>そのサーバーには TLS を使用してください。</translation>
    </message>
    <message>
        <source>postgres.url is not a usable url, or hub.yaml holds its password.</source>
        <translation>postgres.url が使用できない URL であるか、hub.yaml にパスワードが書かれています。</translation>
    </message>
    <message>
        <source>Write postgresql://USER@HOST/DATABASE, and env:NAME or file:PATH as postgres.password.</source>
        <translation>postgresql://USER@HOST/DATABASE と書き、postgres.password には env:NAME か file:PATH を指定してください。</translation>
    </message>
    <message>
        <source>temporal has no usable address, namespace or steps_at_once.</source>
        <translation>temporal の address、namespace、steps_at_once のいずれかが使用できません。</translation>
    </message>
    <message>
        <source>Write HOST:PORT, a name, and a number from 1 to 256.</source>
        <translation>HOST:PORT、名前、1 から 256 の数を指定してください。</translation>
    </message>
    <message>
        <source>nats has no usable url or replicas.</source>
        <translation>nats の url または replicas が使用できません。</translation>
    </message>
    <message>
        <source>Write nats://HOST:PORT or tls://HOST:PORT without a password, and a number from 1 to 5.</source>
        <translation>パスワードなしの nats://HOST:PORT か tls://HOST:PORT と、1 から 5 の数を指定してください。</translation>
    </message>
    <message>
        <source>Write https://HOST/PATH without a user or a password, or set grafana.allow_http.</source>
        <translation>ユーザーとパスワードなしの https://HOST/PATH と書くか、grafana.allow_http を設定してください。</translation>
    </message>
    <message>
        <source>grafana.tenant is not a tenant&apos;s id, or grafana.interval is under 1s.</source>
        <translation>grafana.tenant がテナント ID でないか、grafana.interval が 1s 未満です。</translation>
    </message>
    <message>
        <source>An entry under kusto lacks its tenant, database or client_id, or its interval is under 1s.</source>
        <translation>kusto の項目に tenant、database、client_id のいずれかがないか、interval が 1s 未満です。</translation>
    </message>
    <message>
        <source>This build cannot use %1.</source>
        <translation>このビルドでは %1 を使用できません。</translation>
    </message>
    <message>
        <source>Build it with FLEET_SCALE_OUT on, or take that out of hub.yaml.</source>
        <translation>FLEET_SCALE_OUT を有効にしてビルドするか、hub.yaml からその設定を削除してください。</translation>
    </message>
    <message>
        <source>Do this on a console that is connected to that satellite.</source>
        <translation>そのサテライトに接続したコンソールで実行してください。</translation>
    </message>
    <message>
        <source>Take over…</source>
        <translation>引き継ぐ…</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>The satellite %1 is still running.</source>
        <translation>サテライト %1 はまだ動作しています。</translation>
    </message>
    <message>
        <source>Switch it off, wait a moment, and retry.</source>
        <translation>停止して少し待ってから再試行してください。</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Part of a simulated year.</source>
        <translation>シミュレートされた1年間の一部です。</translation>
    </message>
    <message>
        <source>At most %L1 servers can be served.</source>
        <translation>提供できるサーバーは最大 %L1 台です。</translation>
    </message>
    <message>
        <source>Add --generate for a larger store with no hardware behind it.</source>
        <translation>ハードウェアを伴わない大規模なストアを作るには --generate を追加してください。</translation>
    </message>
    <message>
        <source>Serve nothing: make the folder a store of these servers, with a year of history</source>
        <translation>何も提供せず、フォルダーをこれらのサーバーの1年分の履歴を持つストアにします</translation>
    </message>
    <message>
        <source>It can be read.</source>
        <translation>読み取れます。</translation>
    </message>
    <message>
        <source>Check the store, the settings and their peers</source>
        <translation>ストア、設定、接続先を点検します</translation>
    </message>
    <message>
        <source>Also write a support bundle, with no secret in it, to this .zip file</source>
        <translation>シークレットを含まないサポートバンドルもこの .zip ファイルに書き出します</translation>
    </message>
    <message>
        <source>The first line of standard input is longer than %1 KiB.</source>
        <translation>標準入力の最初の行が %1 KiB を超えています。</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 MiB</source>
        <translation>展開すると %1 MiB を超えます</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>its cells hold more than %1 characters</source>
        <translation>セルの文字数が %1 を超えています</translation>
    </message>
    <message>
        <source>%1 did not accept the token, which may have expired.</source>
        <translation>%1 がトークンを受け付けませんでした。期限切れの可能性があります。</translation>
    </message>
    <message>
        <source>%1 is still open.</source>
        <translation>%1 はまだ未解決です。</translation>
    </message>
    <message>
        <source>It was deleted, but its kubelet has not ended it. The node may be down.</source>
        <translation>削除されましたが、kubelet が終了させていません。ノードが停止している可能性があります。</translation>
    </message>
    <message>
        <source>It was deleted, but waits for its kubelet or for the finalizer %1.</source>
        <translation>削除されましたが、kubelet またはファイナライザー %1 を待っています。</translation>
    </message>
    <message>
        <source>It may refuse system scope. Add the same Keystone again, with a project.</source>
        <translation>システムスコープを拒否している可能性があります。同じ Keystone をプロジェクト付きでもう一度追加してください。</translation>
    </message>
    <message>
        <source>The collection %1 breaks off before its end.</source>
        <translation>コレクション %1 が途中で途切れています。</translation>
    </message>
    <message>
        <source>The file is nested more than %1 deep.</source>
        <translation>ファイルの入れ子が %1 段を超えています。</translation>
    </message>
    <message>
        <source>With its aliases written out, the file holds more than %1 MiB of text.</source>
        <translation>エイリアスを展開すると、ファイルのテキストが %1 MiB を超えます。</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>ストア</translation>
    </message>
    <message>
        <source>Its disk has %1 free.</source>
        <translation>ディスクの空きは %1 です。</translation>
    </message>
    <message>
        <source>Make room: on a full disk the engine stops.</source>
        <translation>空きを確保してください。ディスクが満杯になるとエンジンが停止します。</translation>
    </message>
    <message>
        <source>Its clock is %1 off ours.</source>
        <translation>時計がこちらと %1 ずれています。</translation>
    </message>
    <message>
        <source>Set up NTP on both.</source>
        <translation>両方に NTP を設定してください。</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 は応答しています。</translation>
    </message>
    <message>
        <source>Automation</source>
        <translation>自動化</translation>
    </message>
    <message>
        <source>Its certificate is not the pinned one.</source>
        <translation>証明書がピン留めされたものと異なります。</translation>
    </message>
    <message>
        <source>Secrets, BMCs, SSH and metrics</source>
        <translation>シークレット、BMC、SSH、メトリクス</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Burn-in plans</source>
        <translation>バーンインのプラン</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>点検項目</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Site check</source>
        <translation>サイト点検</translation>
    </message>
    <message>
        <source>Support bundle…</source>
        <translation>サポートバンドル…</translation>
    </message>
    <message>
        <source>Check the site</source>
        <translation>サイトを点検</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>点検中…</translation>
    </message>
    <message>
        <source>Every other copy of the store&apos;s key will have to be replaced with the new one.</source>
        <translation>ストアの鍵の他のコピーは、すべて新しい鍵に置き換える必要があります。</translation>
    </message>
    <message>
        <source>The secrets are sealed with a new key, which is in %1.</source>
        <translation>シークレットを新しい鍵で暗号化しました。鍵は %1 にあります。</translation>
    </message>
    <message>
        <source>Seal the store&apos;s secrets with a new key</source>
        <translation>ストアのシークレットを新しい鍵で暗号化</translation>
    </message>
    <message>
        <source>%1 is starting or overloaded (status %2).</source>
        <translation>%1 は起動中か過負荷です (ステータス %2)。</translation>
    </message>
    <message>
        <source>It is asked again at each interval. If this lasts, look at its log.</source>
        <translation>間隔ごとに再度問い合わせます。続く場合はそのログを確認してください。</translation>
    </message>
    <message>
        <source>Prometheus gave no new sample of it, and warns: %1</source>
        <translation>Prometheus から新しいサンプルがなく、次の警告があります: %1</translation>
    </message>
    <message>
        <source>Its encoding cannot hold every character. Use a database that was created with ENCODING &apos;UTF8&apos;.</source>
        <translation>このエンコーディングでは保存できない文字があります。ENCODING &apos;UTF8&apos; で作成したデータベースを使用してください。</translation>
    </message>
    <message>
        <source>If the key has just been replaced, restart this program. Otherwise restore the key that belongs to this store.</source>
        <translation>鍵を置き換えた直後であれば、このプログラムを再起動してください。そうでなければ、このストアの鍵を復元してください。</translation>
    </message>
    <message>
        <source>The BMC has refused this password twice. It was not sent again, since that could lock the account.</source>
        <translation>BMC はこのパスワードを 2 回拒否しました。アカウントがロックされるおそれがあるため、再送していません。</translation>
    </message>
    <message>
        <source>Correct the password, or retry in %1.</source>
        <translation>パスワードを修正するか、%1 後に再試行してください。</translation>
    </message>
</context>
</TS>
